# Difficulty 8.67: random play wins 1 game in 72.0.
format: 1
game: same
board: |
  T . T K T
  O C F K C
  T C O O C
  T C T T T
  C C F K T
goal: clear
caption: It can be done in seven moves. Five of the six ways to start are traps.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the oranges."
mistakes:
  - moves: 0,1
    message: It can look fine for four more moves, but it never works.
  - moves: 2,1
    message: It can look fine for four more moves, but it never works.
  - moves: 2,2
    message: It was too soon to take those oranges.
  - moves: 3,3
    message: It was too soon to take those kennels.
  - moves: 4,2
    message: It can look fine for five more moves, but it never works.
