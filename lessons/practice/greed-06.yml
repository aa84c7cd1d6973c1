# Difficulty 6.1: random play wins 1 game in 8.6.
format: 1
game: same
board: |
  T K . . O .
  K C K K K T
  K T K O K K
  O O O C T T
goal: clear
caption: It can be done in seven moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of kennels is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 2,1
    message: It can look fine for four more moves, but it never works.
  - moves: 4,0
    message: It can look fine for six more moves, but it never works.
