format: 1
game: same
board: |
  T T O
  C F O
  C C O
goal: free
caption: >
  Tap the frog. It has no partner, so it only shakes. You can take everything around it, but
  never the frog.
claims:
  - clearable: false
