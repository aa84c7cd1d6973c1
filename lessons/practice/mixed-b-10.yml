# Difficulty 5.92: random play wins 1 game in 15.2.
format: 1
game: same
board: |
  . . . F K
  O T O K T
  F T F O T
  K K K F K
goal: clear
caption: There are four frogs, and no two of them touch. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One frog is a long way from the rest. Keep a group waiting until it arrives."
