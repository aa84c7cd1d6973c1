# Difficulty 10.45: random play wins 1 game in 246.9.
format: 1
game: same
board: |
  O . . F C
  T C C O F
  O K F C F
  O O K T C
  K F K C T
goal: clear
caption: It can be done in nine moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the kennels are safe, and the other moves fail much later."
mistakes:
  - moves: 0,1
    message: It can look fine for three more moves, but it never works.
  - moves: 1,3
    message: It can look fine for five more moves, but it never works.
  - moves: 4,2
    message: It can look fine for four more moves, but it never works.
