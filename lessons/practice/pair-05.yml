# Difficulty 4.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  T T . F
  F O O F
  O O T K
  F K T T
goal: clear
caption: There are only two kennels, and they have to meet. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
