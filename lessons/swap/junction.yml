format: 1
game: swap
board: |
  . . T .
  . . T .
  T T . @
  . . T .
steps: 6
goal: clear
caption: One tulip can finish the row and the column together.
success: Two matches shared the corner tulip, and both went.
