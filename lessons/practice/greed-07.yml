# Difficulty 7.07: random play wins 1 game in 33.6.
format: 1
game: same
board: |
  O K O T T
  O K C C C
  O O O O T
  K K T C T
goal: clear
caption: Six oranges are ready to take. Should you? The top score takes six moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
