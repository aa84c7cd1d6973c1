# Difficulty 4.2: random play wins 1 game in 4.6.
format: 1
game: same
board: |
  C . . T .
  K K F K T
  C F C C K
  T T F F T
goal: clear
caption: The five tulips are in four pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
