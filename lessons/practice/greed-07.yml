# Difficulty 6.58: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  F K C T
  T K F F
  F F F K
  C F C K
  F K F T
goal: clear
caption: It can be done in seven moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of frogs is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,2
    message: It can look fine for four more moves, but it never works.
  - moves: 1,3
    message: It can look fine for two more moves, but it never works.
