format: 1
game: same
board: |
  F O T K C T C
  F O T K T K T
  K O O C K F C
  K F F O O K C
  K F F F F K T
goal: clear
caption: >
  All five kinds and all the rules. Seven of the nine first moves are safe, and two are
  traps. Take your time.
show: [score, counters, dog]
success: You scored {score}. The best possible is 3,171 points.
mistakes:
  - moves: 1,0
    message: The biggest group is not always the best.
  - moves: 3,1
    message: Even a pair can spoil things.
claims:
  - best_score: 3171
