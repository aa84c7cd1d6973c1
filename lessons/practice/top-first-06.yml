# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . O . .
  T K F F
  F F F K
  F F T O
  O K K O
goal: clear
caption: It can be done in five moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of frogs. Take the upper group first."
mistakes:
  - moves: 1,0
    message: That move broke up a group of frogs.
  - moves: 3,0
    message: That move broke up a group of frogs.
