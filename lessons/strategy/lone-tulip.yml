format: 1
game: same
board: |
  . . O .
  O O T O
  T C C O
  T T C O
goal: clear
caption: Find the lone tulip. Then find its nearest friends, and what lies between.
show: [counters]
success: The group waited, and the lone tile came to it.
mistakes:
  - moves: 0,0
    message: That group was its lifeboat.
