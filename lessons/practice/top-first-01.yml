# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  . O K
  C C C
  O O K
goal: clear
caption: It can be done in three moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of chicks. Take the upper group first."
mistakes:
  - moves: 0,0
    message: That move broke up a group of chicks.
