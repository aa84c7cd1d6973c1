format: 1
game: same
board: |
  F F K F
  F O K K
  K K O O
goal: clear
caption: Then mirror your moves.
show: [score]
success: You scored {score}.
mistakes:
  - moves: 2,0
    message: The third orange must join first.
  - moves: 0,1
    message: Wait for the fourth frog.
claims:
  - best_score: 706
