# Difficulty 5.36: random play wins 1 game in 10.3.
format: 1
game: same
board: |
  T C F O .
  O T O C F
  O O C O O
  O O F C F
goal: clear
caption: There are four frogs, and no two of them touch. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of oranges. Take the upper group first."
