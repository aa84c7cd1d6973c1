# Difficulty 4.86: random play wins 1 game in 10.3.
format: 1
game: same
board: |
  C K F F C K K C K C C
goal: clear
caption: It can be done in five moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the chicks."
mistakes:
  - moves: 9,0
    message: It can look fine for three more moves, but it never works.
