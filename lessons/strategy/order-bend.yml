format: 1
game: same
board: |
  K C K
  O O K
  C O K
  C K K
goal: clear
caption: The three oranges stand in two columns. Don’t let one column drop without the other.
success: The oranges went while they were still together.
mistakes:
  - moves: 0,0
    message: The left column dropped, and tore an orange off its group.
  - moves: 1,0
    message: The kennel at the top left was not with them yet.
