# Difficulty 5.82: random play wins 1 game in 20.0.
format: 1
game: same
board: |
  F F O O O
  F O T O K
  T T O O T
  F F K K T
goal: clear
caption: Six oranges are ready to take. Should you? The top score takes five moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
