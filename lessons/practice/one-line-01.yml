# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  K K F F C C F
goal: clear
caption: It can be done in three moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the frogs."
mistakes:
  - moves: 2,0
    message: It was too soon to take those frogs.
