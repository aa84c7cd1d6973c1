# Difficulty 3.85: random play wins 1 game in 3.6.
format: 1
game: same
board: |
  . . C .
  K K C K
  K C F F
  K C K F
goal: {score: 710}
caption: A clear alone won’t score enough. The six kennels are in three pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The kennels are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,0
    message: Keep the kennels until all six can go at once.
