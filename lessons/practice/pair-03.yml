# Difficulty 2.5: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . C T
  F C F
  T C T
  F C T
goal: clear
caption: It can be done in four moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
mistakes:
  - moves: 1,0
    message: It was too soon to take those chicks.
