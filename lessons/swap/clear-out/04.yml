format: 1
game: swap
board: |
  O O @ O O
  . C O . C
  . . C . .
steps: 9
goal: clear
caption: Five oranges, one match.
