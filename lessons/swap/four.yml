format: 1
game: swap
board: |
  . . @ .
  F F . F
  . . F .
steps: 6
goal: clear
caption: Four frogs, and one chance. Make one match that takes them all.
success: Two windows marked the four frogs, and only then did they go.
mistakes:
  - moves: D R
    message: Pull the bottom frog up into the gap.
