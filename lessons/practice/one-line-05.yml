# Difficulty 3: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  C C K O O K K O O C
goal: clear
caption: It can be done in four moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the kennels."
mistakes:
  - moves: 0,0
    message: It was too soon to take those chicks.
  - moves: 5,0
    message: It was too soon to take those kennels.
