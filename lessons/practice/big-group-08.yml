# Difficulty 6.19: random play wins 1 game in 9.1.
format: 1
game: same
board: |
  . K . K
  T K O K
  T K O T
  F F T T
  T K O O
goal: {score: 1520}
caption: A clear alone won’t score enough. The six tulips are in three pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The tulips are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,2
    message: Keep the tulips until all six can go at once.
  - moves: 1,2
    message: You can still clear the board, but only in smaller groups.
