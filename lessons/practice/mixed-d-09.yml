# Difficulty 6.43: random play wins 1 game in 21.5.
format: 1
game: same
board: |
  O . C C .
  O F K F F
  F K K C O
  O O O C F
goal: clear
caption: The five frogs are in four pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some frogs apart. Empty it, and they slide together."
