# Difficulty 6.35: random play wins 1 game in 28.8.
format: 1
game: same
board: |
  K K C .
  C K C C
  F C F C
  K K F F
  K C F C
goal: clear
caption: It can be done in five moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the chicks are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 2,0
    message: It was too soon to take those frogs.
  - moves: 2,3
    message: It can look fine for three more moves, but it never works.
