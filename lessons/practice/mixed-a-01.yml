# Difficulty 2.08: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  C . . T
  T K T C
  C T T K
  K K C C
goal: clear
caption: The five chicks are in four pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some chicks are apart. What can you take so that they fall together?"
