format: 1
game: swap
board: |
  O O C O O
  K T @ T O
  C O K O C
  F F O K T
rules: [gravity]
steps: 4
seed: 77
goal: {matches: 1}
caption: Walk straight down to bring three oranges together, and watch the gaps fill.
success: The items above fell, and three new ones dropped in.
solution: D D
