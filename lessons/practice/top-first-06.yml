# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . O . . .
  T C C T O
  O K K C T
  T O T T O
goal: clear
caption: One chick is cut off from the other two. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
