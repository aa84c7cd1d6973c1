# Difficulty 4.26: random play wins 1 game in 4.8.
format: 1
game: same
board: |
  C O O . O
  C C C O O
  O T T T O
goal: {score: 720}
caption: A clear alone won’t score enough. The seven oranges are in three pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The oranges are plentiful. Take none until you can take them all."
mistakes:
  - moves: 1,2
    message: Keep the oranges until all seven can go at once.
  - moves: 3,1
    message: Keep the oranges until all seven can go at once.
