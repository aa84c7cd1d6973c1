format: 1
game: swap
board: |
  K O T C
  @ F C K
  T K O F
goal: free
caption: Tap any item, and the dog takes one step towards it. Watch where its neighbour goes.
solution: R R U L D
