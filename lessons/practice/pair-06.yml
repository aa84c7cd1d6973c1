# Difficulty 4.47: random play wins 1 game in 22.2.
format: 1
game: same
board: |
  . K . .
  F K C C
  T K K C
  T F K C
  C K F F
goal: clear
caption: One chick is cut off from the other four. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
