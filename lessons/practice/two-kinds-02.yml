# Difficulty 1.5: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  F . O F
  O F F O
  F F F O
goal: clear
caption: It can be done in three moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every orange, and the rest will take care of itself."
mistakes:
  - moves: 3,0
    message: It was too soon to take those oranges.
