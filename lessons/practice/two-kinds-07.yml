# Difficulty 4.67: random play wins 1 game in 9.0.
format: 1
game: same
board: |
  . F F F F
  F O F O O
  F O O F O
  F O F O F
goal: clear
caption: The eight oranges are in three pieces. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every orange, and the rest will take care of itself."
