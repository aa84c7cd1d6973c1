# Difficulty 5.47: random play wins 1 game in 22.2.
format: 1
game: same
board: |
  . . K .
  K O C K
  K K C C
  C F O C
  O F K C
goal: clear
caption: One chick is cut off from the other five. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One chick is a long way from the rest. Keep a group waiting until it arrives."
