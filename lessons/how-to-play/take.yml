format: 1
game: same
board: |
  K O O O T
  K O C O T
  O O C O T
goal: {group: 8}
caption: Tap any one of the oranges, even the one in the far corner.
success: One tap took all eight.
