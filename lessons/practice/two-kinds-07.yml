# Difficulty 4.58: random play wins 1 game in 12.0.
format: 1
game: same
board: |
  . . T T T
  T C C T T
  C T C T C
  T C T C C
goal: clear
caption: It can be done in five moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every chick, and the rest will take care of itself."
mistakes:
  - moves: 1,2
    message: It can look fine for two more moves, but it never works.
  - moves: 2,3
    message: It can look fine for two more moves, but it never works.
