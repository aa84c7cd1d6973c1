# Difficulty 4.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . . . C K
  K C C C K
  C K K K C
  K K C K C
goal: clear
caption: It can be done in three moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every chick, and the rest will take care of itself."
mistakes:
  - moves: 4,0
    message: It can look fine for two more moves, but it never works.
  - moves: 4,2
    message: It can look fine for three more moves, but it never works.
