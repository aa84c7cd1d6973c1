# Difficulty 5.58: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  K T O T
  T F F K
  K F F O
  F F T O
  O T K O
goal: clear
caption: It can be done in seven moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of frogs is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,1
    message: It can look fine for two more moves, but it never works.
