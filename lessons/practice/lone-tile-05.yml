# Difficulty 3.72: random play wins 1 game in 13.1.
format: 1
game: same
board: |
  F K K C F
  K C O C C
  K F O K K
goal: clear
caption: One chick is cut off from the other three. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One chick is a long way from the rest. Keep a group waiting until it arrives."
