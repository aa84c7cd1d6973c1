# Difficulty 5.19: random play wins 1 game in 12.9.
format: 1
game: same
board: |
  . K C C
  F F O O
  C O O K
  K O K K
  K O F F
goal: clear
caption: It can be done in five moves. Three of the six ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of oranges is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,0
    message: That move broke up a group of frogs.
  - moves: 1,0
    message: That move broke up a group of frogs.
  - moves: 2,4
    message: It was too soon to take those chicks.
