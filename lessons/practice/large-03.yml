# Difficulty 7.17: random play wins 1 game in 36.0.
format: 1
game: same
board: |
  . . . T . .
  . C T F O .
  C T C F F F
  T T T T F F
  T C F C F O
  T C T C F O
  T C C C F O
goal: clear
caption: Nine frogs are ready to take. Should you? The top score takes five moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three tulips are left, they must all go at once. Leave the pair alone."
