# Difficulty 4.5: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  T O F .
  O C O C
  C O F C
  O F C F
  F F F T
goal: clear
caption: There are five oranges, and no two of them touch. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of oranges. Take the upper group first."
