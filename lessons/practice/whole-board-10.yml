# Difficulty 15.12: random play wins 1 game in 2,220.3.
format: 1
game: same
board: |
  . C C K . K T
  F K C T C F K
  K K F F C T K
  C O K K C O F
  F F K T C F K
goal: clear
caption: It can be done in 12 moves. Three of the seven ways to start are traps.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the frogs."
mistakes:
  - moves: 0,0
    message: It can look fine for seven more moves, but it never works.
  - moves: 1,4
    message: It can look fine for eight more moves, but it never works.
  - moves: 2,0
    message: That move broke up a group of frogs.
