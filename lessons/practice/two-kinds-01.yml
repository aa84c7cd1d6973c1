# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  T T C
  C T T
  C C C
goal: clear
caption: It can be done in two moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every tulip, and the rest will take care of itself."
mistakes:
  - moves: 0,0
    message: It was too soon to take those chicks.
