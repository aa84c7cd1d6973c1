format: 1
game: same
board: |
  . T K
  O O K
  T T K
goal: clear
caption: The top tulip is all alone. Drop it onto its friends before you take them.
success: The oranges went, the tulip fell, and three left together.
mistakes:
  - moves: 0,0
    message: Take the oranges first, so that the tulip falls.
