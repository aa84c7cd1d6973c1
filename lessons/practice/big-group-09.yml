# Difficulty 7.61: random play wins 1 game in 17.3.
format: 1
game: same
board: |
  O O . T .
  O F O T O
  O C O C O
  F C T C T
goal: {score: 1530}
caption: A clear alone won’t score enough. The eight oranges are in three pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The oranges are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,1
    message: Keep the oranges until all eight can go at once.
  - moves: 2,1
    message: Keep the oranges until all eight can go at once.
  - moves: 4,1
    message: Keep the oranges until all eight can go at once.
