# Difficulty 5.1: random play wins 1 game in 8.6.
format: 1
game: same
board: |
  . C F F
  C C F T
  T T K F
  K K C T
  F C C K
goal: clear
caption: The four kennels are in three pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some chicks are apart. What can you take so that they fall together?"
