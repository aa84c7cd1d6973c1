# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  T T
  F F
  T F
goal: clear
caption: It can be done in two moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some tulips are apart. What can you take so that they fall together?"
mistakes:
  - moves: 0,2
    message: It was too soon to take those tulips.
