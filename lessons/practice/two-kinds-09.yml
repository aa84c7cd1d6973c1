# Difficulty 5.91: random play wins 1 game in 15.0.
format: 1
game: same
board: |
  . . T . .
  T K T K T
  T K K T K
  T T K T T
  K T T K K
goal: clear
caption: Six tulips are ready to take. Should you? The top score takes four moves.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every kennel, and the rest will take care of itself."
