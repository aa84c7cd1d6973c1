format: 1
game: same
board: |
  F T T O
  F F F C
  T F O F
goal: {score: 0}
caption: Twelve tiles, so you start at −12. Climb to zero or above.
show: [score]
success: Five frogs were worth +14, and you are out of debt.
solution: 0,1
claims:
  - score: -12
