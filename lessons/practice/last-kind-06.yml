# Difficulty 5.58: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  T T C T
  C C C T
  T K K T
  C K K T
goal: clear
caption: It can be done in four moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the tulips are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,2
    message: It was too soon to take those chicks.
  - moves: 0,3
    message: It can look fine for two more moves, but it never works.
  - moves: 3,0
    message: It can look fine for two more moves, but it never works.
