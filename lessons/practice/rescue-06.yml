# From deal 41 of the stock’s list ladder, where its line has left 39 tiles.
format: 1
game: same
board: |
  . . . . K . . . . .
  . . . F K . . . . .
  O . K K F . . . C .
  O . F K C . . . C O
  O . K T F K . . F O
  O F T C F K . . F T
  C O K F O C K O T T
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Four moves will do.
show: [counters]
success: The orange is rescued, and the board can still be cleared.
solution: 8,0 8,2 8,0 7,0 4,5 4,1 3,1 2,2 2,1 1,1 2,0 1,0 0,0 1,0 0,0
puzzle:
  rescue: 7,0
  hint: One way joins it to another orange with a slide. What has to go from between them?
