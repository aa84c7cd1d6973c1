format: 1
game: swap
board: |
  F F K O
  T C F K
  K O T @
steps: 6
goal: {matches: 1}
caption: The third frog is one row too low. Walk round to where it should go, then swap with it.
success: You stood where the frog had to go, and swapped. That is the whole trick.
mistakes:
  - moves: L U
    message: You pulled the frog down. Go round it, and come at it from above.
