# Difficulty 4.47: random play wins 1 game in 5.5.
format: 1
game: same
board: |
  O . O . O
  K O K F O
  K K F K F
  O C F F C
goal: clear
caption: The six oranges are in five pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of oranges. Take the upper group first."
