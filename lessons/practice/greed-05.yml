# Difficulty 5.19: random play wins 1 game in 12.9.
format: 1
game: same
board: |
  . K C C
  F F O O
  C O O K
  K O K K
  K O F F
goal: clear
caption: Six oranges are ready to take. Should you? The top score takes five moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
