# Difficulty 3.36: random play wins 1 game in 10.3.
format: 1
game: same
board: |
  F . T . .
  C F C . .
  K C C T T
  K O F F F
  K K F F F
  K K O K K
goal: clear
caption: Six kennels are ready to take. Should you? The top score takes six moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some frogs are apart. What can you take so that they fall together?"
