# Difficulty 2.92: random play wins 1 game in 2.7.
format: 1
game: same
board: |
  O O C C O C C F F C O
goal: clear
caption: The four oranges are in three pieces. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the oranges."
