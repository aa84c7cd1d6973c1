# Difficulty 7.86: random play wins 1 game in 29.0.
format: 1
game: same
board: |
  . . . F F
  K T T O O
  O K C T K
  K F C C T
  K O C K T
goal: clear
caption: The six kennels are in five pieces. The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of kennels is the move."
