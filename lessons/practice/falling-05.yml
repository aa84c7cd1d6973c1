# Difficulty 2.84: random play wins 1 game in 2.5.
format: 1
game: same
board: |
  F F K
  K T F
  K T T
  F F K
goal: clear
caption: It can be done in four moves. One of the four ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some frogs are apart. What can you take so that they fall together?"
mistakes:
  - moves: 0,3
    message: It can look fine for three more moves, but it never works.
