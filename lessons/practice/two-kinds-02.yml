# Difficulty 1.5: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  F . O F
  O F F O
  F F F O
goal: clear
caption: The seven frogs are in three pieces. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every orange, and the rest will take care of itself."
