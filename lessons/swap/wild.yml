format: 1
game: swap
board: |
  . @ . . .
  F F . O O
  . . W . .
steps: 5
goal: clear
caption: Two frogs, two oranges and one wild. It can serve both pairs at once.
success: The wild was a frog to the frogs and an orange to the oranges.
