# Difficulty 3.17: random play wins 1 game in 9.0.
format: 1
game: same
board: |
  . F . T T
  T O F T T
  F F O O O
goal: clear
caption: It can be done in four moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the tulips are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 2,0
    message: It was too soon to take those oranges.
  - moves: 3,1
    message: It was too soon to take those tulips.
