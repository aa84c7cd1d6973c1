# Difficulty 8.93: random play wins 1 game in 60.8.
format: 1
game: same
board: |
  T O . . . .
  O C C C O K
  T K K C O K
  T K K K K C
  K O O T K K
goal: clear
caption: It can be done in eight moves. Two of the six ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of kennels is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 1,1
    message: It can look fine for six more moves, but it never works.
  - moves: 1,3
    message: It was too soon to take those chicks.
