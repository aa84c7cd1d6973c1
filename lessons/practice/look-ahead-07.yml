# Difficulty 9.67: random play wins 1 game in 144.0.
format: 1
game: same
board: |
  . . K . F O
  T O T C T F
  F F K T O F
  O T T C K O
goal: clear
caption: The five frogs are in three pieces. The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the frogs are safe, and the other moves fail much later."
