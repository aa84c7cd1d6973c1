# Difficulty 5.45: random play wins 1 game in 7.7.
format: 1
game: same
board: |
  K . . . F
  K F F C K
  F F O O K
  K K F C F
goal: {score: 1520}
caption: Clearing the board is not enough here. You need a big group too.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The frogs are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,1
    message: It was too soon to take those frogs.
