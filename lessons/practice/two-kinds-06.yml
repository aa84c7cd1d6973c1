# Difficulty 4.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . . . C K
  K C C C K
  C K K K C
  K K C K C
goal: clear
caption: Six kennels are ready to take. Should you? The top score takes three moves.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every chick, and the rest will take care of itself."
