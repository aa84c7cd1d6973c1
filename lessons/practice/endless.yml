# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  K T K
  C C K
  T C C
goal: clear
caption: It can be done in three moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some kennels apart. Empty it, and they slide together."
mistakes:
  - moves: 2,1
    message: It was too soon to take those kennels.
