# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  F F F K K
  F K K F K
  K F K F K
goal: clear
caption: It can be done in three moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every frog, and the rest will take care of itself."
mistakes:
  - moves: 3,0
    message: It was too soon to take those frogs.
  - moves: 3,2
    message: It can look fine for two more moves, but it never works.
