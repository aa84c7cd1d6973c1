format: 1
game: same
board: |
  K K .
  F F K
  T K T
goal: clear
caption: The two kennels on top are a group already. But two lone kennels below need them.
success: The kennels fell one row, and joined both lone ones at once.
mistakes:
  - moves: 0,2
    message: Those two were the bridge. Drop them first.
