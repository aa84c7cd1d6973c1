# Difficulty 2.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . F . .
  K T K K
  K T F F
  T K K F
goal: clear
caption: One frog is cut off from the other three. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One frog is a long way from the rest. Keep a group waiting until it arrives."
