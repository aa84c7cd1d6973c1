# Difficulty 4.08: random play wins 1 game in 4.2.
format: 1
game: same
board: |
  . . . . O
  T T O C C
  O O K T T
  O K K O T
goal: clear
caption: It can be done in five moves. One of the five ways to start is a trap.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of chicks. Take the upper group first."
mistakes:
  - moves: 3,1
    message: That move broke up a group of chicks.
