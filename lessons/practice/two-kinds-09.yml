# Difficulty 5.91: random play wins 1 game in 15.0.
format: 1
game: same
board: |
  . . T . .
  T K T K T
  T K K T K
  T T K T T
  K T T K K
goal: clear
caption: It can be done in four moves. Three of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every kennel, and the rest will take care of itself."
mistakes:
  - moves: 0,1
    message: It can look fine for two more moves, but it never works.
  - moves: 1,2
    message: It can look fine for two more moves, but it never works.
  - moves: 2,3
    message: It can look fine for four more moves, but it never works.
