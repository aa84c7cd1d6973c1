# Difficulty 10.57: random play wins 1 game in 67.0.
format: 1
game: same
board: |
  . . C . . .
  F C F F K O
  F F T K K C
  T F O F T T
  O T T C O O
goal: clear
caption: It can be done in 11 moves. Two of the six ways to start are traps.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the chicks."
mistakes:
  - moves: 0,2
    message: It can look fine for seven more moves, but it never works.
  - moves: 2,3
    message: It can look fine for nine more moves, but it never works.
