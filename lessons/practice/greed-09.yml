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
caption: It can be done in seven moves. Two of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of tulips is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,0
    message: It can look fine for six more moves, but it never works.
  - moves: 4,0
    message: It can look fine for five more moves, but it never works.
