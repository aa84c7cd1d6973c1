# Difficulty 2.5: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  . T K T .
  F K K K F
  T T T K T
goal: {score: 720}
caption: A clear alone won’t score enough. The six tulips are in four pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The tulips are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,0
    message: Keep the tulips until all six can go at once.
