format: 1
game: same
board: |
  F K K C
  F O C K
  F F O C
goal: free
caption: >
  No line clears this board, so it won’t warn you. Play until the moves run out. How few
  tiles can you leave?
show: [score, dog]
claims:
  - clearable: false
