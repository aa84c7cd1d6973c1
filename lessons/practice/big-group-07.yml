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
caption: A clear alone won’t score enough. The seven chicks are in three pieces.
show: [score, counters]
puzzle:
  idea: big-group
  hint: "The chicks are plentiful. Take none until you can take them all."
mistakes:
  - moves: 0,0
    message: Keep the chicks until all seven can go at once.
  - moves: 0,3
    message: Keep the chicks until all seven can go at once.
