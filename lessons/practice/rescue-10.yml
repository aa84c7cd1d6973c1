# From deal 1006 of the stock’s list large5c, where its line has left 69 tiles.
format: 1
game: same
board: |
  . . . . . . . . . . . F
  K . . . T . . . . . . C
  K . . . T . K . . . . C
  C . . . K . K K T . . T
  T O . . K F T C K C F C
  C O . F F K F T O C K F
  K K . O K K K O O C F F
  F K . K O K T T C F C T
  F F C C K O O T F F F T
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Three moves will do.
show: [counters]
success: The frog is rescued, and the board can still be cleared.
solution: 4,2 6,1 5,1 5,0 9,2 1,3 0,0 0,0 0,0 6,2 5,0 1,1 7,4 7,0 6,2 5,1 5,0 5,0 1,1 3,0 1,0 0,0 0,0 0,0
puzzle:
  rescue: 6,3
  hint: One way joins it to another frog in the next column. Which has to fall, and how far?
