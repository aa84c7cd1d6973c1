# Difficulty 8.32: random play wins 1 game in 80.0.
format: 1
game: same
board: |
  C T . T .
  C F C F F
  C T C F C
  C T T F F
  C T C T T
goal: clear
caption: It can be done in six moves. Three of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the chicks are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,0
    message: It can look fine for four more moves, but it never works.
  - moves: 2,2
    message: It can look fine for four more moves, but it never works.
  - moves: 3,1
    message: It was too soon to take those frogs.
