# Difficulty 4.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  K . . .
  C C T T
  F F C K
  C F F T
  K C F T
goal: clear
caption: It can be done in five moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
mistakes:
  - moves: 0,2
    message: That move broke up a group of tulips.
  - moves: 0,3
    message: It can look fine for four more moves, but it never works.
