format: 1
game: same
board: |
  F O C C F O
  O O F F F F
  T O T K K O
  T T T K C C
goal: clear
caption: Tap matching tiles that touch, and try to take them all.
show: [dog]
success: Every last tile! A few more boards, and you will be ready for a real game.
mistakes:
  - moves: 2,2
    message: Bring it to the others before you take them.
