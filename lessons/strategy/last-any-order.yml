format: 1
game: same
board: |
  O T T O
  K O O K
  O T T O
goal: clear
caption: >
  Try to beat the proof. Play in any order you like, and try to leave the last kind in two
  pieces.
show: [counters, restart]
success: The last kind was one group again. Restart, and try another order.
