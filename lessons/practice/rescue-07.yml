# From deal 18 of the stock’s list ladder, where its line has left 48 tiles.
format: 1
game: same
board: |
  . . T K . . . . . .
  . . F F . . . . . .
  . F F F . . F . . .
  . T O K T K F . . .
  T O T O T K C . . .
  O K F C T O C . . .
  T T F C T C C T F F
  K T T T T C C C T T
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Three moves will do.
show: [counters]
success: The orange is rescued, and the board can still be cleared.
solution: 0,1 2,0 0,1 3,2 3,3 3,0 3,0 0,0 5,1 1,1 0,0
puzzle:
  rescue: 2,4
  hint: One way joins it to another orange in the next column. Which has to fall, and how far?
