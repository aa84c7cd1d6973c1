# Difficulty 8.17: random play wins 1 game in 72.0.
format: 1
game: same
board: |
  F . T .
  O C F C
  T O O O
  T C F C
  O O T O
goal: clear
caption: It can be done in eight moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the oranges are safe, and the other moves fail much later."
mistakes:
  - moves: 0,0
    message: That move broke up a group of oranges.
  - moves: 0,1
    message: It can look fine for four more moves, but it never works.
