# Difficulty 7.17: random play wins 1 game in 36.0.
format: 1
game: same
board: |
  T T O O
  T O T C
  O C K K
  O T O K
goal: clear
caption: The six oranges are in four pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the oranges are safe, and the other moves fail much later."
