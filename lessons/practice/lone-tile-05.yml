# Difficulty 3.58: random play wins 1 game in 12.0.
format: 1
game: same
board: |
  . . O .
  T C C K
  T T T O
  K O O O
  T C C O
goal: clear
caption: It can be done in six moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One orange is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 0,2
    message: It was too soon to take those tulips.
  - moves: 1,1
    message: It was too soon to take those oranges.
