format: 1
game: swap
board: |
  T T K . K
  . . F W .
  F O F F .
  O O . . @
steps: 12
goal: clear
caption: The wild has a long way to go, and only one right place.
