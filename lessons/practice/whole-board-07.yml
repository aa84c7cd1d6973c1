# Difficulty 11.8: random play wins 1 game in 446.5.
format: 1
game: same
board: |
  K . . K K .
  T F T C T C
  T C K C O K
  F C K C O O
  F T F C F T
goal: clear
caption: It can be done in ten moves. Four of the seven ways to start are traps.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the kennels."
mistakes:
  - moves: 0,0
    message: It can look fine for six more moves, but it never works.
  - moves: 1,1
    message: It can look fine for six more moves, but it never works.
  - moves: 3,0
    message: That move broke up a group of kennels.
  - moves: 4,1
    message: That move broke up a group of kennels.
