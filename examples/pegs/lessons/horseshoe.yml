format: 1
game: pegs
goal: solve
board: |
  . . . . .
  . o . o .
  . o . o .
  . o o o .
caption: Two lines of three share one helper. Which peg is it?
puzzle:
  hint: The peg in the middle of the bottom row is the helper. Clear one side, and then the other.
solution: 2,0>0,0 1,2>1,0 0,0>2,0 2,0>4,0 3,2>3,0 4,0>2,0
success: Large boards fall the same way, one small shape after another.
