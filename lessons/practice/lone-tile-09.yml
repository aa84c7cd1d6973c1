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
caption: There are four oranges, and no two of them touch. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One frog is a long way from the rest. Keep a group waiting until it arrives."
