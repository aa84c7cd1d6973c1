# Difficulty 2.5: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  F O C
  O C O
  F C F
  C O F
goal: clear
caption: There are four oranges, and no two of them touch. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of oranges. Take the upper group first."
