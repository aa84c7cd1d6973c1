# Difficulty 1.5: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  K . . T
  O O K K
  O O T O
  K O O O
goal: clear
caption: It can be done in four moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,1
    message: That move broke up a group of kennels.
