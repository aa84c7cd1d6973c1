# Difficulty 3.58: random play wins 1 game in 12.0.
format: 1
game: same
board: |
  K K F C .
  F K C F C
  F F C C K
goal: clear
caption: It can be done in four moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some kennels apart. Empty it, and they slide together."
mistakes:
  - moves: 0,2
    message: It was too soon to take those kennels.
