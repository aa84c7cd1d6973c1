# Difficulty 10.76: random play wins 1 game in 153.0.
format: 1
game: same
board: |
  . . . . T .
  C K C K K T
  T C C F F K
  O K K T O C
  O O T K O O
goal: clear
caption: It can be done in nine moves. Three of the six ways to start are traps.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the frogs."
mistakes:
  - moves: 1,1
    message: It can look fine for seven more moves, but it never works.
  - moves: 3,3
    message: It can look fine for seven more moves, but it never works.
  - moves: 4,0
    message: That move broke up a group of frogs.
