format: 1
game: swap
board: |
  X . X .
  C C . @
  . X C .
steps: 6
goal: clear
caption: Stampers never match. Make a match that touches all three.
success: One match broke all three stampers.
