# Difficulty 9.08: random play wins 1 game in 96.0.
format: 1
game: same
board: |
  T T K . O
  C T C O O
  O K T O C
  C O O T O
goal: clear
caption: It can be done in eight moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the tulips are safe, and the other moves fail much later."
mistakes:
  - moves: 1,0
    message: That move broke up a group of tulips.
  - moves: 3,1
    message: It can look fine for three more moves, but it never works.
