format: 1
game: same
board: |
  . T F F
  K K K K
  K T T F
goal: clear
caption: A long bar of kennels rests on two tulips. Which should go first?
success: The bar went in one piece, and everything above it came down level.
mistakes:
  - moves: 1,0
    message: You took the props from under the bar, and it broke.
  - moves: 2,2
    message: Highest is not always right. Those frogs had a friend to collect.
