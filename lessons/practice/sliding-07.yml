# Difficulty 4.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  F F K .
  C O C K
  K O K F
  F O K K
goal: clear
caption: It can be done in five moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some kennels apart. Empty it, and they slide together."
mistakes:
  - moves: 2,0
    message: It can look fine for three more moves, but it never works.
