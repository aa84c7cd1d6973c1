# From deal 9 of the stock’s list ladder-upright, where its line has left 36 tiles.
format: 1
game: same
board: |
  . . . . O F
  . . . . T F
  . . . . K K
  . . . . F T
  . . . O O O
  . . . F O F
  C . K T F T
  K . K T T F
  K C K C O T
  K K K K C C
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. Three moves will do.
show: [counters]
success: The tulip is rescued, and the board can still be cleared.
solution: 4,7 3,2 4,6 3,2 3,2 5,5 5,1 4,1 0,0 3,1 0,0
puzzle:
  rescue: 5,6
  hint: One way joins it to another tulip in the next column. Which has to fall, and how far?
