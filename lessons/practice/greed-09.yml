# Difficulty 8.24: random play wins 1 game in 37.7.
format: 1
game: same
board: |
  . . . O . .
  O T K C T T
  C C T K T K
  C T T T C K
  T T K O T T
goal: clear
caption: Six tulips are ready to take. Should you? The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of tulips is bait. Before you take it, see what it leaves behind."
