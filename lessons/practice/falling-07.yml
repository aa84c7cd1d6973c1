# Difficulty 3.58: random play wins 1 game in 12.0.
format: 1
game: same
board: |
  T F O .
  T C C C
  T C C T
  F O O F
goal: clear
caption: It can be done in four moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some oranges are apart. What can you take so that they fall together?"
mistakes:
  - moves: 0,1
    message: It was too soon to take those tulips.
  - moves: 1,0
    message: That move broke up a group of chicks.
