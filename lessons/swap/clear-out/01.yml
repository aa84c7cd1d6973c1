format: 1
game: swap
board: |
  F O @
  . F O
  . F O
steps: 6
goal: clear
caption: Two steps are enough. Which way?
