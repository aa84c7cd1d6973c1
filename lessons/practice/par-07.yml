# Difficulty 5.67: random play wins 1 game in 12.7.
format: 1
game: same
board: |
  . K . . . .
  K F . . . C
  F T C T C C
  F O K K K C
  F O K O K C
  F O C K K K
  T O T O O C
goal: clear
caption: Eight kennels are ready to take. Should you? The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some frogs are apart. What can you take so that they fall together?"
