# Difficulty 2.62: random play wins 1 game in 6.1.
format: 1
game: same
board: |
  T T C C O O C O O C T
goal: clear
caption: One tulip is cut off from the other two. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the chicks."
