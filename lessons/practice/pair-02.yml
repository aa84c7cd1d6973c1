# Difficulty 2.08: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  O O .
  F F O
  O K K
  K K O
goal: clear
caption: The five oranges are in four pieces. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of frogs is the move."
