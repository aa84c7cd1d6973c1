format: 1
game: same
board: |
  F K K C
  F O C K
  F F O C
goal: free
caption: >
  This board can’t be cleared, so it won’t warn you. Play until the moves run out. Can you
  get down to one tile?
show: [score, dog]
claims:
  - clearable: false
