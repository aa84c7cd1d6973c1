# Difficulty 1.58: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  C
  C
  T
  T
  F
  F
  C
  F
  F
goal: clear
caption: It can be done in four moves. One of the four ways to start is a trap.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the chicks."
mistakes:
  - moves: 0,7
    message: It was too soon to take those chicks.
