format: 1
game: swap
board: |
  . . C O .
  K O O @ .
  . C C O .
  K K C O .
steps: 11
goal: clear
caption: Count each colour first. Three, four and five need different shapes.
