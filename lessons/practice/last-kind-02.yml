# Difficulty 3: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  O O C
  F F C
  C O C
  F F C
goal: clear
caption: It can be done in four moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the chicks are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,3
    message: It was too soon to take those oranges.
  - moves: 2,0
    message: It was too soon to take those chicks.
