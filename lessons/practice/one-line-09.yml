# Difficulty 4.86: random play wins 1 game in 10.3.
format: 1
game: same
board: |
  C K F F C K K C K C C
goal: clear
caption: The five chicks are in four pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the chicks."
