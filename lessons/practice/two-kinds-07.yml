# Difficulty 4.67: random play wins 1 game in 9.0.
format: 1
game: same
board: |
  . F F F F
  F O F O O
  F O O F O
  F O F O F
goal: clear
caption: It can be done in four moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every orange, and the rest will take care of itself."
mistakes:
  - moves: 1,3
    message: It can look fine for three more moves, but it never works.
  - moves: 3,2
    message: It can look fine for two more moves, but it never works.
