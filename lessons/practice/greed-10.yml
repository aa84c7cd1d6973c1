# Difficulty 8.93: random play wins 1 game in 60.8.
format: 1
game: same
board: |
  T O . . . .
  O C C C O K
  T K K C O K
  T K K K K C
  K O O T K K
goal: clear
caption: Eight kennels are ready to take. Should you? The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of kennels is bait. Before you take it, see what it leaves behind."
