format: 1
game: same
board: |
  T . T . T
  O K K O O
  T O T K T
goal: free
caption: >
  This board cannot be cleared. Prove it yourself: it has only two first moves.
show: [counters]
claims:
  - clearable: false
