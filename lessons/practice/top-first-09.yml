# Difficulty 5.35: random play wins 1 game in 5.1.
format: 1
game: same
board: |
  T C T C K
  K K C F K
  C T K K F
  T F F C C
goal: clear
caption: It can be done in eight moves. One of the five ways to start is a trap.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
mistakes:
  - moves: 1,0
    message: That move broke up a group of kennels.
