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
caption: It can be done in seven moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of tulips. Take the upper group first."
mistakes:
  - moves: 1,1
    message: It can look fine for five more moves, but it never works.
