# Difficulty 2.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  O K .
  K O O
  K O O
  K T T
goal: clear
caption: It can be done in three moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the oranges are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,0
    message: It was too soon to take those kennels.
  - moves: 1,1
    message: It was too soon to take those oranges.
