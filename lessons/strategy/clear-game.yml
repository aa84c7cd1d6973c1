# The board is deal 10 of 12 by 12, which a phone shows whole. The line is from `lasttile explain`.
format: 1
game: same
board: |
  O T K T T C C O O O T O
  O T T C C F C K K K T T
  K K T T T O T K O K F O
  F O O K K K F F T K O T
  F F T F T C C O F F F T
  C T F O O C T C K C T K
  C K T K C F K O C F K K
  K K K F C F F C F C C O
  K O C K C C O K F F C C
  T K C K T K O C C F C K
  C O T K T O O C T C K O
  K C F T T F F F O O C F
goal: clear
caption: You have left the game. Play on as you like, or rejoin it where you left.
show: [counters]
success: Every last tile, one rescue at a time.
solution: >
  10,10 11,9 0,3 1,4 1,4 1,3 1,2 0,2 4,8 3,8 2,5 3,8 0,1 0,1 0,0 2,2 3,0 2,5 5,6 5,7 3,0 2,0 7,1
  5,1 5,3 4,3 2,0 1,0 4,2 4,4 5,4 6,6 5,7 5,6 2,0 2,0 6,1 7,1 7,1 6,1 4,2 4,1 3,0 4,0 3,0 3,0 2,2
  2,0 0,0
