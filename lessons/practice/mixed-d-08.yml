# Difficulty 6.06: random play wins 1 game in 16.7.
format: 1
game: same
board: |
  . . K T .
  O O F K T
  F O F T F
  F K K T T
goal: clear
caption: The five frogs are in three pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
