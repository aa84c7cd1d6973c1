# Difficulty 4.99: random play wins 1 game in 5.6.
format: 1
game: same
board: |
  . . K .
  F F K K
  C K K C
  K T T K
  C C F F
goal: {score: 1510}
caption: A clear alone won’t score enough. The seven kennels are in three pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The kennels are plentiful. Take none until you can take them all."
mistakes:
  - moves: 1,2
    message: Keep the kennels until all seven can go at once.
