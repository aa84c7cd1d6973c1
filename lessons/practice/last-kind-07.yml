# Difficulty 5.33: random play wins 1 game in 10.0.
format: 1
game: same
board: |
  K . O O K
  K K O K O
  K T K T T
  T T O K K
goal: clear
caption: The nine kennels are in five pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the kennels are scattered. Clear the rest, and they will be one group."
