format: 1
game: same
board: |
  K C K
  F F K
  C F K
goal: clear
caption: One kennel is cut off by the middle column. Empty that column.
success: The wall went, and the stack of kennels slid across.
mistakes:
  - moves: 2,0
    message: That stack had to slide over and collect it.
