# Difficulty 11.44: random play wins 1 game in 245.3.
format: 1
game: same
board: |
  . C . . .
  C O C O C
  K F C T F
  O F C K F
  K O K F T
  F K T F K
goal: clear
caption: It can be done in ten moves. One of the four ways to start is a trap.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the oranges."
mistakes:
  - moves: 1,2
    message: It can look fine for seven more moves, but it never works.
