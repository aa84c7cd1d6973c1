# Difficulty 9.25: random play wins 1 game in 108.0.
format: 1
game: same
board: |
  . . . . F
  F F T C T
  F F T F C
  C K T T T
  T K K O O
goal: clear
caption: The six frogs are in three pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the tulips are safe, and the other moves fail much later."
