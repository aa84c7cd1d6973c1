# Difficulty 8.35: random play wins 1 game in 81.8.
format: 1
game: same
board: |
  . F . O K .
  K O K O K K
  O K F K F K
  O O K K F K
goal: clear
caption: The eleven kennels are in five pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the kennels are scattered. Clear the rest, and they will be one group."
