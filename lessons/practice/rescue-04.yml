# From deal 1001 of the stock’s list small5c, where its line has left 38 tiles.
format: 1
game: same
board: |
  . . . . F T K . .
  . . . . K O C . T
  . . O F K C O . K
  O T O K K K K . O
  C T K K C O K . F
  F O O F O O K F F
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Three moves will do.
show: [counters]
success: The orange is rescued, and the board can still be cleared.
solution: 2,1 7,0 4,0 1,0 1,0 0,0 0,0 2,0 0,0 0,0
puzzle:
  rescue: 8,2
  hint: One way joins it to another orange with a slide. What has to go from between them?
