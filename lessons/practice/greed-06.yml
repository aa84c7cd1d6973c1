# Difficulty 6.1: random play wins 1 game in 8.6.
format: 1
game: same
board: |
  T K . . O .
  K C K K K T
  K T K O K K
  O O O C T T
goal: clear
caption: Six kennels are ready to take. Should you? The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of kennels is bait. Before you take it, see what it leaves behind."
