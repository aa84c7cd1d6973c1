format: 1
game: swap
board: |
  K T T .
  . T K K
  @ . K .
steps: 10
goal: clear
caption: Four kennels must go together, or one is left behind.
