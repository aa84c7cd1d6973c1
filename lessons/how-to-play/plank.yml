format: 1
game: same
board: |
  O O O F K K K
  O O O C K K K
  O O O C K K K
  O O T F T T T
  T T T F T T T
goal: {kind: frog}
caption: >
  Point at groups of each size, or press and hold them, and watch the dog. Then bring the
  frog counter down to 0.
show: [score, counters, dog]
success: The counter skipped past 1, and the frogs are gone.
mistakes:
  - moves: 3,0
    message: Its counter says 1.
