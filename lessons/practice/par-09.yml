# Difficulty 7.16: random play wins 1 game in 12.7.
format: 1
game: same
board: |
  . . . T C O
  . C . O K O
  K C T O O O
  C K F C O C
  F C C C O K
  F F F O K K
goal: clear
caption: Eight oranges are ready to take. Should you? The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
