format: 1
game: same
board: |
  . . K
  O O C
  C K O
  K K O
goal: clear
caption: The kennel in the top corner has a long way to fall. What is under it?
success: It came all the way down, and joined the others.
mistakes:
  - moves: 0,0
    message: Let the top kennel come down before you take its friends.
