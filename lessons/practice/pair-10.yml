# Difficulty 7.86: random play wins 1 game in 29.0.
format: 1
game: same
board: |
  . . . F F
  K T T O O
  O K C T K
  K F C C T
  K O C K T
goal: clear
caption: It can be done in eight moves. Three of the six ways to start are traps.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of kennels is the move."
mistakes:
  - moves: 2,0
    message: That move broke up a group of tulips.
  - moves: 3,4
    message: It was too soon to take those frogs.
  - moves: 4,0
    message: That move broke up a group of oranges.
