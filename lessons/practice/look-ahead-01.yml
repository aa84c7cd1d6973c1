# Difficulty 6.08: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  F F . C C
  C F F C F
  F C T T F
goal: clear
caption: The seven frogs are in three pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the frogs are safe, and the other moves fail much later."
