# Difficulty 2: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  K . . .
  F F K C
  K C K F
  K K F F
goal: clear
caption: The six kennels are in three pieces. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of frogs. Take the upper group first."
