# Difficulty 5: random play wins 1 game in 16.0.
format: 1
game: same
board: |
  O C C T
  T K K O
  K C T T
  K K K O
  O T K K
goal: clear
caption: It can be done in seven moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of kennels is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,1
    message: That move broke up a group of kennels.
  - moves: 1,4
    message: It was too soon to take those chicks.
  - moves: 2,2
    message: That move broke up a group of kennels.
