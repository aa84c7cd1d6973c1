format: 1
game: swap
board: |
  T P O C C T
  F K O F K P
  K T @ F C K
  F O C P O F
  K F O C O P
rules: [gravity, helps]
budget: 6
seed: 5
goal: {matches: 1}
caption: The nearest match is five steps away. Look for it, then press Hint.
success: The shortest walk from the start takes five steps.
solution: U R R U L
claims:
  - nearest_match: 5
