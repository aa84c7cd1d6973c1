# Difficulty 5.17: random play wins 1 game in 18.0.
format: 1
game: same
board: |
  . . . . F
  O O K F F
  O K O K K
  O K F K F
goal: clear
caption: It can be done in four moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the oranges are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,0
    message: It was too soon to take those oranges.
  - moves: 1,0
    message: It can look fine for two more moves, but it never works.
