format: 1
game: same
board: |
  K K F O O F F K
goal: clear
caption: Kennels outside, frogs inside them, and oranges in the middle. Start in the middle.
success: Each move closed a gap, and joined the next layer.
mistakes:
  - moves: 0,0
    message: The outside layer has to go last.
  - moves: 5,0
    message: The frog on the far side of the oranges needed those.
