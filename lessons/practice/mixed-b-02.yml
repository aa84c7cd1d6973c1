# Difficulty 2.95: random play wins 1 game in 5.5.
format: 1
game: same
board: |
  K C O . .
  C K F O K
  K F C C K
  C K O O C
goal: clear
caption: The six kennels are in five pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some kennels are apart. What can you take so that they fall together?"
