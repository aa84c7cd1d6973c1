# From deal 4 of the stock’s list ladder, where its line has left 34 tiles.
format: 1
game: same
board: |
  C . . . . . . . .
  K K . . . . . . .
  C K . . . . . . O
  F F O . T . . . O
  K F T . K . . . T
  C C O F K C O F K
  T C T C T T O F T
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Two moves will do.
show: [counters]
success: The tulip is rescued, and the board can still be cleared.
solution: 4,1 4,0 0,5 0,3 0,1 0,2 2,0 3,0 2,0 1,2 1,1 0,0 0,0
puzzle:
  rescue: 4,3
  hint: One way joins it to another tulip in its own column. What lies between the two?
