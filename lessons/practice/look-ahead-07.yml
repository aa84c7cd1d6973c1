# Difficulty 9.41: random play wins 1 game in 120.0.
format: 1
game: same
board: |
  O T T T K
  K K O C O
  C K O O O
  C K T T K
goal: clear
caption: It can be done in six moves. Four of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the tulips are safe, and the other moves fail much later."
mistakes:
  - moves: 0,0
    message: It was too soon to take those chicks.
  - moves: 0,2
    message: That move broke up a group of tulips.
  - moves: 2,0
    message: That move broke up a group of tulips.
  - moves: 2,1
    message: That move broke up a group of tulips.
