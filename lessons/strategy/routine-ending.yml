format: 1
game: same
board: |
  . . F . . .
  O K F . . .
  C C K . . .
  O K K C . .
  F K K C C K
goal: clear
caption: Find a lone tile, find its rescue, and check it before you tap.
mistakes:
  - moves: 1,0
    message: The biggest group rescues nothing, and it parts the pair of chicks above it.
success: The last 17 tiles of a real game, cleared by eye.
