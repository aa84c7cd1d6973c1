# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  C . . . F
  C K T C F
  K T C F F
  K K T K K
goal: clear
caption: The six kennels are in three pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of chicks. Take the upper group first."
