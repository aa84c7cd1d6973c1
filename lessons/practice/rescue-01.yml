# From deal 2 of the stock’s list ladder, where its line has left 32 tiles.
format: 1
game: same
board: |
  . . . . . C . .
  . . . . . C . .
  . . . . . O . .
  . . . . . O . K
  . O . . . T . O
  . T F . F O . F
  . T F . K F . O
  . O K . O O T F
  C C K O K F K K
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Two moves will do.
show: [counters]
success: The kennel is rescued, and the board can still be cleared.
solution: 4,1 4,0 0,0 4,6 3,0 0,1 3,1 4,0 2,0 2,0 1,0 1,0 0,0
puzzle:
  rescue: 4,0
  hint: One way joins it to another kennel in its own column. What lies between the two?
