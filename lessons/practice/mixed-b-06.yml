# Difficulty 4.42: random play wins 1 game in 5.3.
format: 1
game: same
board: |
  . K . O
  O C T F
  K O T F
  C F C K
  K F O K
goal: clear
caption: The five kennels are in four pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of chicks. Take the upper group first."
