# Difficulty 4.08: random play wins 1 game in 4.2.
format: 1
game: same
board: |
  . . . . O
  T T O C C
  O O K T T
  O K K O T
goal: clear
caption: The six oranges are in four pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of chicks. Take the upper group first."
