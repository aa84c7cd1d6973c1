# Difficulty 7.82: random play wins 1 game in 80.0.
format: 1
game: same
board: |
  . . . . C
  C C O C F
  C F O C O
  C F C C F
  C F O O O
goal: clear
caption: The six oranges are in three pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the chicks are scattered. Clear the rest, and they will be one group."
