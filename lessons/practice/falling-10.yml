# Difficulty 5.1: random play wins 1 game in 8.6.
format: 1
game: same
board: |
  . C F F
  C C F T
  T T K F
  K K C T
  F C C K
goal: clear
caption: It can be done in seven moves. One of the five ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some chicks are apart. What can you take so that they fall together?"
mistakes:
  - moves: 1,0
    message: That move broke up a group of kennels.
