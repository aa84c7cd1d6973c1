# Difficulty 1.5: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  K . . T
  O O K K
  O O T O
  K O O O
goal: clear
caption: Eight oranges are ready to take. Should you? The top score takes four moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
