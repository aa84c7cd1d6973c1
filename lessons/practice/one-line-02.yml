# Difficulty 1.58: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  C
  C
  T
  T
  F
  F
  C
  F
  F
goal: clear
caption: One chick is cut off from the other two. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the chicks."
