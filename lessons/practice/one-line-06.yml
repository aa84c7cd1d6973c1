# Difficulty 3.36: random play wins 1 game in 5.1.
format: 1
game: same
board: |
  F F F C C C T F F T F
goal: clear
caption: It can be done in four moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the tulips."
mistakes:
  - moves: 0,0
    message: It can look fine for two more moves, but it never works.
