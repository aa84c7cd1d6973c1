# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  F F F K K
  F K K F K
  K F K F K
goal: clear
caption: The eight kennels are in three pieces. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every frog, and the rest will take care of itself."
