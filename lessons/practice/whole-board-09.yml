# Difficulty 14.64: random play wins 1 game in 1,590.6.
format: 1
game: same
board: |
  . T T . . .
  C T O T O K
  O C O T K C
  C K T T K C
  C K T F F F
  F K C T F F
goal: clear
caption: It can be done in nine moves. Three of the eight ways to start are traps.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the oranges."
mistakes:
  - moves: 0,1
    message: It can look fine for eight more moves, but it never works.
  - moves: 3,1
    message: It was too soon to take those frogs.
  - moves: 4,2
    message: It can look fine for six more moves, but it never works.
