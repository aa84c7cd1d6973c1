# Difficulty 4.92: random play wins 1 game in 15.2.
format: 1
game: same
board: |
  . . . C
  O C T C
  C T O C
  C O O C
  T O T T
goal: clear
caption: It can be done in four moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the chicks are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 1,0
    message: It was too soon to take those oranges.
  - moves: 3,1
    message: It can look fine for two more moves, but it never works.
