# Difficulty 7.79: random play wins 1 game in 13.8.
format: 1
game: same
board: |
  . F K F F
  K F K O O
  K T F F F
  F T T O O
goal: {score: 1530}
caption: Clearing the board is not enough here. You need a big group too.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The frogs are plentiful. Take none until you can take them all."
mistakes:
  - moves: 1,2
    message: It was too soon to take those frogs.
  - moves: 2,1
    message: It was too soon to take those frogs.
  - moves: 3,3
    message: It was too soon to take those frogs.
