# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  T T K K
  T T K T
goal: clear
caption: It can be done in two moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some tulips apart. Empty it, and they slide together."
mistakes:
  - moves: 0,0
    message: It was too soon to take those tulips.
