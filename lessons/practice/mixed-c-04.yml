# Difficulty 4: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  F C . K
  C K C K
  F C C F
  K O C O
goal: clear
caption: There are three frogs, and no two of them touch. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of chicks. Take the upper group first."
