format: 1
game: same
board: |
  . F O .
  T C T .
  K K K K
  O F C O
goal: {kind: kennel}
caption: Take the kennels and watch the tiles that stand on them.
success: Each stack dropped straight down, in the same order.
