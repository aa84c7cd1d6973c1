format: 1
game: swap
board: |
  . O F O
  F . F O
  . K T T
  K K @ T
steps: 11
goal: clear
caption: Four colours, and hardly room to turn round.
