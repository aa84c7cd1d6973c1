# Difficulty 4.35: random play wins 1 game in 7.2.
format: 1
game: same
board: |
  O T C C O O T C C O O
goal: clear
caption: It can be done in five moves. One of the four ways to start is a trap.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the tulips."
mistakes:
  - moves: 9,0
    message: It can look fine for three more moves, but it never works.
