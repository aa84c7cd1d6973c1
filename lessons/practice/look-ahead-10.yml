# Difficulty 12.07: random play wins 1 game in 762.4.
format: 1
game: same
board: |
  O T T K T
  T O F K O
  C F F K F
  O O T F K
  C C C K T
goal: clear
caption: The six tulips are in five pieces. The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the chicks are safe, and the other moves fail much later."
