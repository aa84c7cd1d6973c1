# Difficulty 4.5: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  . . . C
  O C T T
  O O K C
  T T T K
  C K K K
goal: clear
caption: It can be done in five moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One kennel is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 0,1
    message: That move broke up a group of tulips.
  - moves: 1,0
    message: That move broke up a group of oranges.
