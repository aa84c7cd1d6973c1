# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  K K F F C C F
goal: clear
caption: One frog is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the frogs."
