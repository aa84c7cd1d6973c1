format: 1
game: pegs
goal: solve
board: |
  . . . .
  . o o .
  . o . .
  . o . .
steps:
  - say: The circled peg has no jump. Jump along the arrow, to make room for one.
    mark: 1,0
    arrow: 2,2 0,2
    expect: 2,2>0,2
    wrong:
      1,2>3,2: That lands far from the others, where no peg can ever join it.
      1,1>1,3: That leaves the circled peg with no neighbour.
  - say: Now it can jump, and it lands next to the last one.
    mark: 1,0
    expect: 1,0>1,2
  - say: Take the last jump.
success: Each jump landed where another peg could reach it.
