# Difficulty 9.33: random play wins 1 game in 113.8.
format: 1
game: same
board: |
  . . . . . T K .
  T T T T C K K F
  O T T T T K F K
  F O T T K K K K
  O O O T T T K K
  F O O O O T F K
  F F F O T C F K
  F O O O O F F F
goal: clear
caption: Fourteen tulips are ready to take. Should you? The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
