# Difficulty 1.78: random play wins 1 game in 3.4.
format: 1
game: same
board: |
  K T .
  K T K
  K C C
  T T C
goal: clear
caption: It can be done in three moves. One of the four ways to start is a trap.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One kennel is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 0,1
    message: It was too soon to take those kennels.
