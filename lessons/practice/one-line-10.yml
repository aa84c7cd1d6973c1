# Difficulty 5.08: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  K C O C C O O C C K K
goal: clear
caption: One kennel is cut off from the other two. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the oranges."
