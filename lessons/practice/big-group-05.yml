# Difficulty 5: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  O F F K
  O F C K
  F C C C
  O F F F
goal: {score: 1520}
caption: Clearing the board is not enough here. You need a big group too.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The frogs are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,2
    message: It was too soon to take those oranges.
  - moves: 1,0
    message: It was too soon to take those frogs.
  - moves: 1,2
    message: It was too soon to take those frogs.
