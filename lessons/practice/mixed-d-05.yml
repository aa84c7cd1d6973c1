# Difficulty 4.35: random play wins 1 game in 14.4.
format: 1
game: same
board: |
  . C . . .
  F T C T F
  C C T O O
  O T O F F
goal: clear
caption: There are four tulips, and no two of them touch. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One tulip is a long way from the rest. Keep a group waiting until it arrives."
