# The board is Upright deal 6, and the line is from `lasttile explain`.
format: 1
game: same
board: |
  F C F T O O T F O
  T O K F O C F C K
  O O C T C T T K T
  O C K O T F F K O
  F K F F T F T C K
  O K F C F T T O F
  O K C C C T K C C
  O O C C T C O F C
  O K O O F T T C K
  F T C T C K T T C
  F K O O C C O F F
  O K K K O F K F F
  T C O F T K C K O
  K T O O F F C T T
  T F F O O T T O O
  O C K C C C O F F
goal: clear
caption: You have left the game. Play on as you like, or rejoin it where you left.
show: [counters]
success: Every last tile, one rescue at a time.
solution: >
  0,12 1,12 7,12 7,11 1,4 2,2 1,1 0,1 5,7 7,6 2,3 2,3 2,5 5,10 5,8 0,2 1,0 1,1 0,5 0,1 0,5 2,2 1,1
  1,0 3,2 5,0 4,0 5,7 5,5 6,4 4,1 3,0 0,0 3,0 0,0 2,0 1,0 0,0 0,0 0,0
