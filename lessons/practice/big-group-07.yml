# Difficulty 5.82: random play wins 1 game in 7.1.
format: 1
game: same
board: |
  . C K .
  C C K T
  F F K T
  C C F C
  C T F T
goal: {score: 1520}
caption: Clearing the board is not enough here. You need a big group too.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The chicks are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,0
    message: That move broke up a group of frogs.
  - moves: 0,3
    message: It was too soon to take those chicks.
