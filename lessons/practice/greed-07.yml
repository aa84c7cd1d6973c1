# Difficulty 7.07: random play wins 1 game in 33.6.
format: 1
game: same
board: |
  O K O T T
  O K C C C
  O O O O T
  K K T C T
goal: clear
caption: It can be done in six moves. Three of the six ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,1
    message: It was too soon to take those oranges.
  - moves: 2,2
    message: It was too soon to take those chicks.
  - moves: 3,3
    message: It can look fine for four more moves, but it never works.
