# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  F . . K K
  F O O O K
  F F K K F
goal: clear
caption: One frog is cut off from the other four. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the frogs are scattered. Clear the rest, and they will be one group."
