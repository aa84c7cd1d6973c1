format: 1
game: same
board: |
  O
  O
  F
  K
  K
  F
  F
  O
goal: clear
caption: The same puzzle, stood on end, with the kinds renamed.
success: Falling in a column does just what sliding does in a row.
mistakes:
  - moves: 0,6
    message: The outside layer has to go last.
  - moves: 0,1
    message: The frog above the kennels needed those.
