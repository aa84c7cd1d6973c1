# Difficulty 4.99: random play wins 1 game in 7.9.
format: 1
game: same
board: |
  . K O .
  K K F O
  F O K T
  T K F T
  T F K T
goal: clear
caption: It can be done in seven moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some frogs are apart. What can you take so that they fall together?"
mistakes:
  - moves: 0,3
    message: It can look fine for four more moves, but it never works.
