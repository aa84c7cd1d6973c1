format: 1
game: same
board: |
  K C F K
  K F O F
  C F F C
  K O K C
goal: clear
caption: Switch Warnings off, and try each first move in turn. When you are stuck, undo.
show: [counters, warnings]
success: Three first moves, and only one of them works.
mistakes:
  - moves: 0,2
    message: You could play five more moves before the counters or the board showed it.
  - moves: 3,0
    message: You could play three more moves before it showed.
