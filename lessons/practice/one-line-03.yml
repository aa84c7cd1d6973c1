# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  T T K K C T T C K
goal: clear
caption: It can be done in four moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the chicks."
mistakes:
  - moves: 2,0
    message: It was too soon to take those kennels.
