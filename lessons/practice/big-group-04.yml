# Difficulty 4.26: random play wins 1 game in 4.8.
format: 1
game: same
board: |
  O F O .
  O O C F
  T T C O
  O T O O
goal: {score: 1520}
caption: Clearing the board is not enough here. You need a big group too.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The oranges are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,2
    message: It was too soon to take those oranges.
  - moves: 2,0
    message: It was too soon to take those oranges.
