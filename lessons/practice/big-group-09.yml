# Difficulty 7.61: random play wins 1 game in 17.3.
format: 1
game: same
board: |
  O O . T .
  O F O T O
  O C O C O
  F C T C T
goal: {score: 1530}
caption: Clearing the board is not enough here. You need a big group too.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The oranges are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,1
    message: It was too soon to take those oranges.
  - moves: 2,1
    message: It was too soon to take those oranges.
  - moves: 4,1
    message: It was too soon to take those oranges.
