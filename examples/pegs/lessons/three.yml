format: 1
game: pegs
goal: solve
board: |
  . . o .
  . . o .
  . o o .
steps:
  - say: The circled peg is the helper. Jump it across the end of the line.
    mark: 1,0
    arrow: 1,0 3,0
    expect: 1,0>3,0
    wrong:
      2,0>0,0: That takes the helper, and the line needs it.
  - say: Fill the gap from the far end of the line.
    mark: 2,2
    expect: 2,2>2,0
  - say: Bring the helper home.
    mark: 3,0
    expect: 3,0>1,0
success: Three pegs have gone, and the helper is back where it began.
claims:
  - par: 3
