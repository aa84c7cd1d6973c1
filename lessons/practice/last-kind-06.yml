# Difficulty 5.17: random play wins 1 game in 18.0.
format: 1
game: same
board: |
  . . . . F
  O O K F F
  O K O K K
  O K F K F
goal: clear
caption: The six kennels are in three pieces. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the oranges are scattered. Clear the rest, and they will be one group."
