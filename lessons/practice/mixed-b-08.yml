# Difficulty 5.17: random play wins 1 game in 18.0.
format: 1
game: same
board: |
  F . C .
  F K F K
  F K T F
  K C C T
  K C T C
goal: clear
caption: The five frogs are in three pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of frogs. Take the upper group first."
