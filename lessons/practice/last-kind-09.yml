# Difficulty 8.17: random play wins 1 game in 72.0.
format: 1
game: same
board: |
  F F F F K
  C C F K F
  F F C K K
  F F F C F
goal: clear
caption: It can be done in five moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the frogs are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,2
    message: It can look fine for three more moves, but it never works.
  - moves: 0,3
    message: It can look fine for four more moves, but it never works.
  - moves: 3,1
    message: It was too soon to take those kennels.
