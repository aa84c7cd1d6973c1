format: 1
game: swap
board: |
  K . T T
  K T . .
  . K . .
  K @ K K
steps: 11
goal: clear
caption: Six kennels make two matches, if you keep them apart.
