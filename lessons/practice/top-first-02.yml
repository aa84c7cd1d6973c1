# Difficulty 1.5: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  . . T K
  T O K K
  T O O T
goal: clear
caption: The four tulips are in three pieces. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
