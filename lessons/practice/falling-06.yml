# Difficulty 3: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  O . . K
  K O O O
  T T T K
  O O T T
goal: clear
caption: It can be done in four moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some oranges are apart. What can you take so that they fall together?"
mistakes:
  - moves: 1,2
    message: It can look fine for two more moves, but it never works.
