# Difficulty 3.08: random play wins 1 game in 8.5.
format: 1
game: same
board: |
  K K T .
  K O O K
  F F F O
  T T K O
goal: clear
caption: One tulip is cut off from the other two. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of frogs. Take the upper group first."
