# Difficulty 8.35: random play wins 1 game in 115.2.
format: 1
game: same
board: |
  . T . F C O
  T K T T K F
  K O O K F C
  O O F F K K
goal: clear
caption: It can be done in nine moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the tulips."
mistakes:
  - moves: 0,0
    message: That move broke up a group of tulips.
  - moves: 2,0
    message: It can look fine for three more moves, but it never works.
