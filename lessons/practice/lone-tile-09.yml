# Difficulty 6.35: random play wins 1 game in 20.3.
format: 1
game: same
board: |
  O . F . .
  F O K T O
  F K K F C
  O C F F T
  C F F T T
goal: clear
caption: It can be done in six moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One frog is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 1,0
    message: It can look fine for four more moves, but it never works.
  - moves: 3,0
    message: It was too soon to take those tulips.
