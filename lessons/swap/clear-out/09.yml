format: 1
game: swap
board: |
  W . F .
  F @ T W
  O O T .
  . O . .
steps: 10
goal: clear
caption: Two wilds. Don’t let the oranges have either.
