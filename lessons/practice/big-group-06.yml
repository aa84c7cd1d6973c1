# Difficulty 5.45: random play wins 1 game in 7.7.
format: 1
game: same
board: |
  K . . . F
  K F F C K
  F F O O K
  K K F C F
goal: {score: 1520}
caption: A clear alone won’t score enough. The seven frogs are in four pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The frogs are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,1
    message: Keep the frogs until all seven can go at once.
