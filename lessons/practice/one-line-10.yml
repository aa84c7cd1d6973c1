# Difficulty 5.08: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  K C O C C O O C C K K
goal: clear
caption: It can be done in four moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the oranges."
mistakes:
  - moves: 5,0
    message: It was too soon to take those oranges.
  - moves: 7,0
    message: It was too soon to take those chicks.
  - moves: 9,0
    message: It was too soon to take those kennels.
