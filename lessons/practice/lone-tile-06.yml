# Difficulty 4.5: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  . O . .
  O O T F
  O K K O
  F K T F
  O O T T
goal: clear
caption: It can be done in four moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One orange is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 0,0
    message: That move broke up a group of kennels.
  - moves: 0,2
    message: It can look fine for three more moves, but it never works.
  - moves: 2,0
    message: That move broke up a group of kennels.
