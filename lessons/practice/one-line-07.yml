# Difficulty 4.06: random play wins 1 game in 5.9.
format: 1
game: same
board: |
  K F F T K K T F F K K
goal: clear
caption: The five kennels are in three pieces. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the tulips."
