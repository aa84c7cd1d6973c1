# Difficulty 6.58: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  T O T O O T
  T O T T O T
  O T O O O T
  T O T O T T
goal: clear
caption: It can be done in four moves. Three of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every orange, and the rest will take care of itself."
mistakes:
  - moves: 0,2
    message: It can look fine for four more moves, but it never works.
  - moves: 1,2
    message: It can look fine for four more moves, but it never works.
  - moves: 2,2
    message: It can look fine for four more moves, but it never works.
