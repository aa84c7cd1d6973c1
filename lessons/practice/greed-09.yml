# Difficulty 8.24: random play wins 1 game in 37.7.
format: 1
game: same
board: |
  . . . O . .
  O T K C T T
  C C T K T K
  C T T T C K
  T T K O T T
goal: clear
caption: It can be done in 7 moves. Of the 5 first moves, 2 are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of tulips is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,0
    message: It can look fine for 6 more moves, but it never works.
  - moves: 4,0
    message: It can look fine for 5 more moves, but it never works.
