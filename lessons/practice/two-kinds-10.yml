# Difficulty 6.58: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  T O T O O T
  T O T T O T
  O T O O O T
  T O T O T T
goal: clear
caption: Seven oranges are ready to take. Should you? The top score takes four moves.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every orange, and the rest will take care of itself."
