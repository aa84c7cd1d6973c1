# Difficulty 7.79: random play wins 1 game in 13.8.
format: 1
game: same
board: |
  . F K F F
  K F K O O
  K T F F F
  F T T O O
goal: {score: 1530}
caption: A clear alone won’t score enough. The eight frogs are in four pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The frogs are plentiful. Take none until you can take them all."
mistakes:
  - moves: 1,2
    message: Keep the frogs until all eight can go at once.
  - moves: 2,1
    message: Keep the frogs until all eight can go at once.
  - moves: 3,3
    message: Keep the frogs until all eight can go at once.
