# From deal 40 of the stock’s list ladder, where its line has left 55 tiles.
format: 1
game: same
board: |
  . . . . . . . . . . . . T
  T . . . . . . . . . . K T
  K . . . . . . . . . . K F
  T . . . . . . F . . K K K
  T . K F . . . T . . F F O
  F F K F K F T T . . F F O
  K C K T T C F F . C F F O
  T C K K O C F T T C O O O
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Three moves will do.
show: [counters]
success: The kennel is rescued, and the board can still be cleared.
solution: 0,2 0,2 0,1 10,4 10,1 6,2 5,0 1,0 8,0 4,0 4,0 2,1 3,0 1,0 1,0 0,0
puzzle:
  rescue: 0,1
  hint: One way joins it to another kennel in its own column. What lies between the two?
