# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . C C .
  C T T C
  C T C T
  T T C C
goal: clear
caption: It can be done in three moves. One of the four ways to start is a trap.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every tulip, and the rest will take care of itself."
mistakes:
  - moves: 0,0
    message: It was too soon to take those tulips.
