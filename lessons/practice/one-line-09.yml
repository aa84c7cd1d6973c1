# Difficulty 4.86: random play wins 1 game in 10.3.
format: 1
game: same
board: |
  C K F F C K K C K C C
goal: clear
caption: It can be done in 5 moves. Of the 3 first moves, 1 is a trap.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the chicks."
mistakes:
  - moves: 9,0
    message: It can look fine for 3 more moves, but it never works.
