# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . . . C
  C O T C
  O O O T
goal: clear
caption: It can be done in three moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some chicks apart. Empty it, and they slide together."
mistakes:
  - moves: 3,1
    message: It was too soon to take those chicks.
