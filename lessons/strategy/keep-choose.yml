format: 1
game: same
board: |
  K . K K
  O O K K
  F O T T
  F O K K
goal: {score: 1529}
caption: Look at the counters and pick the commonest kind. Take everything that keeps it apart.
show: [score, counters]
success: Seven kennels in one group, for +32.
mistakes:
  - moves: 2,0
    message: The kennels are the kind to keep, so even a pair of them costs you.
  - moves: 2,2
    message: Four now is worth much less than seven later.
claims:
  - best_score: 1529
