# Difficulty 3.08: random play wins 1 game in 8.5.
format: 1
game: same
board: |
  K K T .
  K O O K
  F F F O
  T T K O
goal: clear
caption: It can be done in five moves. One of the five ways to start is a trap.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of frogs. Take the upper group first."
mistakes:
  - moves: 0,0
    message: That move broke up a group of frogs.
