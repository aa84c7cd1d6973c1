# Difficulty 5.97: random play wins 1 game in 11.1.
format: 1
game: same
board: |
  . . T F .
  F T F T O
  O F T C T
  T F K T C
  C T K C O
goal: clear
caption: The five frogs are in four pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of tulips. Take the upper group first."
