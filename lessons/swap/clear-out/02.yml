format: 1
game: swap
board: |
  . . F .
  O O @ F
  . . O F
steps: 9
goal: clear
caption: You may cross empty cells. Stand in the gap, then pull.
