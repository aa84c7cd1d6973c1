format: 1
game: same
board: |
  . . F .
  T T T K
  T T T T
  K F K K
goal: clear
caption: Seven tulips are waiting. They can wait for one more move.
show: [score, dog]
success: The pair moved a few tiles by one square, and that was enough.
mistakes:
  - moves: 0,1
    message: The frogs landed corner to corner, and a kennel is stuck behind them.
