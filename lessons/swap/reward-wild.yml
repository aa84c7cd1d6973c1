format: 1
game: swap
board: |
  C C T K K
  T O @ F T
  K K F K O
  F F K K F
rules: [gravity, rewards]
steps: 4
seed: 69
goal: {line: 4}
caption: Pull the bottom kennel up, to make a line of four.
success: A wild appeared in the cell that you had just left.
