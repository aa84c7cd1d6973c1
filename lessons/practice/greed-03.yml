# Difficulty 4: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  O . . .
  K K T T
  K C C C
  K K O O
  O K T O
goal: clear
caption: It can be done in four moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of kennels is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,1
    message: That move broke up a group of chicks.
  - moves: 2,1
    message: That move broke up a group of chicks.
  - moves: 2,3
    message: It was too soon to take those tulips.
