# Difficulty 3.08: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  . . C .
  K F C K
  F F C C
  K K K K
goal: {score: 710}
caption: A clear alone won’t score enough. The six kennels are in three pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The kennels are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,0
    message: Keep the kennels until all six can go at once.
