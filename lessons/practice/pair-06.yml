# Difficulty 4.47: random play wins 1 game in 22.2.
format: 1
game: same
board: |
  . K . .
  F K C C
  T K K C
  T F K C
  C K F F
goal: clear
caption: It can be done in five moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
mistakes:
  - moves: 1,2
    message: It was too soon to take those kennels.
  - moves: 2,3
    message: It was too soon to take those chicks.
