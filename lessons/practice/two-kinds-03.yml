# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . C C .
  C T T C
  C T C T
  T T C C
goal: clear
caption: One tulip is cut off from the other five. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every tulip, and the rest will take care of itself."
