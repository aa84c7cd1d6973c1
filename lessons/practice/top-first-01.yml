# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  . O K
  C C C
  O O K
goal: clear
caption: There are only two kennels, and they have to meet. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of chicks. Take the upper group first."
