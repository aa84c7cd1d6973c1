# Difficulty 11.58: random play wins 1 game in 270.0.
format: 1
game: same
board: |
  . C . . . .
  . T . . . .
  T O . O T .
  C O O O F T
  K O K K C F
  F O K K F C
  F K K O T C
  F K T T T F
goal: clear
caption: Seven kennels are ready to take. Should you? The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One orange is a long way from the rest. Keep a group waiting until it arrives."
