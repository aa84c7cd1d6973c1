# Difficulty 3.98: random play wins 1 game in 5.6.
format: 1
game: same
board: |
  . O C . .
  C F O K O
  K F K O K
  K C K K C
goal: clear
caption: The seven kennels are in four pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
