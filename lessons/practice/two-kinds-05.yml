# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  F F F K K
  F K K F K
  K F K F K
goal: clear
caption: It can be done in 3 moves. Of the 4 first moves, 2 are traps.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every frog, and the rest will take care of itself."
mistakes:
  - moves: 3,0
    message: It can look fine for 1 more move, but it never works.
  - moves: 3,2
    message: It can look fine for 2 more moves, but it never works.
