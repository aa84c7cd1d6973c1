# Difficulty 5.08: random play wins 1 game in 33.9.
format: 1
game: same
board: |
  T . . . C
  T F K K K
  T F K C K
  T C C F T
goal: clear
caption: One tulip is cut off from the other four. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of chicks is the move."
