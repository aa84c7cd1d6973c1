# Difficulty 1.58: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  . . K
  K C O
  K C O
  K C O
goal: clear
caption: It can be done in three moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One kennel is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 0,0
    message: It was too soon to take those kennels.
