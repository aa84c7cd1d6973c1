# Difficulty 3.15: random play wins 1 game in 8.9.
format: 1
game: same
board: |
  . . . . . K
  . . . . . K
  T . K K . K
  T T T O . O
  T T F T O O
  T C F F O O
  C F F F K O
goal: clear
caption: Seven tulips are ready to take. Should you? The top score takes five moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some oranges are apart. What can you take so that they fall together?"
