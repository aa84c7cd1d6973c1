# Difficulty 2.63: random play wins 1 game in 2.2.
format: 1
game: same
board: |
  T O F T C
  F F T O O
  T O F C O
goal: clear
caption: There are four tulips, and no two of them touch. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of tulips. Take the upper group first."
