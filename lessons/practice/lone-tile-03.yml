# Difficulty 2.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . K . C
  C C C T
  K T T T
  K K K T
goal: clear
caption: It can be done in four moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One kennel is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 0,0
    message: It was too soon to take those kennels.
  - moves: 0,2
    message: It was too soon to take those chicks.
