# From deal 1018 of the stock’s list large5c, where its line has left 60 tiles.
format: 1
game: same
board: |
  T . . . . . . . .
  C T F . . . . . .
  K F T T . . . . .
  O K O F . . . . .
  T F K C . C . . .
  C T C K . C . . .
  O F F F . F . . .
  K T O F . T O . C
  T C K F . T O F K
  K O C C O O K K O
  C K C C O F F F O
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Three moves will do.
show: [counters]
success: The kennel is rescued, and the board can still be cleared.
solution: 5,0 8,0 6,0 2,0 2,6 1,0 0,2 0,1 2,3 0,7 0,3 0,4 1,2 1,0 0,0 3,0 0,1 3,0 1,0 0,0 0,0
puzzle:
  rescue: 8,2
  hint: One way joins it to another kennel in the next column. Which has to fall, and how far?
