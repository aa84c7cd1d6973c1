# Difficulty 14.8: random play wins 1 game in 1,787.0.
format: 1
game: same
board: |
  C . . . . C
  F C C C K C
  O C C K F F
  K F T C F T
  F T K K K K
  K K O O O T
goal: clear
caption: It can be done in 12 moves. Four of the six ways to start are traps.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the kennels."
mistakes:
  - moves: 0,0
    message: It can look fine for six more moves, but it never works.
  - moves: 1,3
    message: It can look fine for eight more moves, but it never works.
  - moves: 2,0
    message: That move broke up a group of kennels.
  - moves: 4,2
    message: It can look fine for seven more moves, but it never works.
