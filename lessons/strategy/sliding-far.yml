format: 1
game: same
board: |
  O . O
  K O O
  O T O
  T T K
goal: clear
caption: The two kennels are on opposite sides, and at different heights.
success: A fall made them level, and a slide made them touch.
mistakes:
  - moves: 1,2
    message: Now the left kennel is trapped between two oranges.
