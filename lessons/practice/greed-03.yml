# Difficulty 4: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  O . . .
  K K T T
  K C C C
  K K O O
  O K T O
goal: clear
caption: Six kennels are ready to take. Should you? The top score takes four moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of kennels is bait. Before you take it, see what it leaves behind."
