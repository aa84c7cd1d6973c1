# Difficulty 3.85: random play wins 1 game in 7.2.
format: 1
game: same
board: |
  K T T .
  T F K K
  F T F O
  T K F O
goal: clear
caption: It can be done in six moves. One of the four ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some kennels are apart. What can you take so that they fall together?"
mistakes:
  - moves: 2,2
    message: That move broke up a group of tulips.
