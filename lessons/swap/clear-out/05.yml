format: 1
game: swap
board: |
  O @ O O
  . K . F
  K K F F
steps: 11
goal: clear
caption: Three colours. Let each match leave you near the next.
