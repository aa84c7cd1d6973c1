# Difficulty 4.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  T T . F
  F O O F
  O O T K
  F K T T
goal: clear
caption: It can be done in five moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
mistakes:
  - moves: 0,1
    message: That move broke up a group of tulips.
  - moves: 2,0
    message: It can look fine for three more moves, but it never works.
