# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . O . . .
  T C C T O
  O K K C T
  T O T T O
goal: clear
caption: It can be done in five moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
mistakes:
  - moves: 1,2
    message: It was too soon to take those chicks.
  - moves: 2,0
    message: That move broke up a group of kennels.
