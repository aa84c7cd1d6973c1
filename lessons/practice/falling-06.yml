# Difficulty 3: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  O . . K
  K O O O
  T T T K
  O O T T
goal: clear
caption: The six oranges are in three pieces. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some oranges are apart. What can you take so that they fall together?"
