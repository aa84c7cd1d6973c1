# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  T T C
  C T T
  C C C
goal: clear
caption: One chick is cut off from the other four. The top score takes two moves.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every tulip, and the rest will take care of itself."
