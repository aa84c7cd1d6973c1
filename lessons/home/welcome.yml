format: 1
game: same
board: |
  F O C C F O
  O O F F F F
  T O T K K O
  T T T K C C
goal: clear
caption: >
  Tap any tile that touches a twin, side to side. Can you take them all? One of the first
  moves is a trap.
show: [score, dog]
success: Every last tile, for a score of {score}. Now see how it all works, below.
mistakes:
  - moves: 2,2
    message: Bring it to the others before you take them.
