# Difficulty 7.24: random play wins 1 game in 13.3.
format: 1
game: same
board: |
  F K C K O
  C C C K K
  O O F F O
  C O K K F
goal: {score: 1510}
caption: Clearing the board is not enough here. You need a big group too.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The kennels are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,2
    message: It was too soon to take those chicks.
  - moves: 2,0
    message: It was too soon to take those kennels.
  - moves: 3,2
    message: It was too soon to take those kennels.
