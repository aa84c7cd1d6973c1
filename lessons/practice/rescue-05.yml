# From deal 1040 of the stock’s list small5c, where its line has left 41 tiles.
format: 1
game: same
board: |
  T . . . . . . . . .
  F . . . F . . . . .
  T . . . O . . . . .
  K T . . O . . F F O
  C O K F F O O K T T
  T T K T F F C O K K
  O K K C F F C F C C
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Three moves will do.
show: [counters]
success: The tulip is rescued, and the board can still be cleared.
solution: 0,1 1,0 1,1 0,0 0,0 3,2 4,0 2,3 5,0 5,1 5,0 1,0 0,2 1,0 0,0 0,0
puzzle:
  rescue: 1,3
  hint: One way joins it to another tulip with a slide. What has to go from between them?
