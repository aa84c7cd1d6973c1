# Difficulty 2.85: random play wins 1 game in 7.2.
format: 1
game: same
board: |
  T C K T
  O O K T
  C O O C
goal: clear
caption: It can be done in four moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some chicks are apart. What can you take so that they fall together?"
mistakes:
  - moves: 3,1
    message: It was too soon to take those tulips.
