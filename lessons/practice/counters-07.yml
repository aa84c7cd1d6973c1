# Difficulty 4.67: random play wins 1 game in 9.0.
format: 1
game: same
board: |
  K K K F
  F T F T
  K K K O
  T T T O
goal: clear
caption: It can be done in five moves. One of the four ways to start is a trap.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three frogs are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 0,0
    message: It can look fine for three more moves, but it never works.
