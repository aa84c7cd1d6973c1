# Difficulty 7.17: random play wins 1 game in 36.0.
format: 1
game: same
board: |
  T T O O
  T O T C
  O C K K
  O T O K
goal: clear
caption: It can be done in six moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the oranges are safe, and the other moves fail much later."
mistakes:
  - moves: 0,2
    message: It can look fine for three more moves, but it never works.
  - moves: 2,1
    message: It can look fine for four more moves, but it never works.
  - moves: 2,3
    message: It can look fine for four more moves, but it never works.
