format: 1
game: swap
board: |
  . . T .
  F F T F
  T T . T
  . @ . .
steps: 10
goal: clear
caption: Five tulips that will not fit in a line. Think of a junction.
