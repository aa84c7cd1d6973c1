format: 1
game: same
board: |
  F K F F
  K K O F
  O O K K
goal: clear
caption: Clear this one.
show: [score]
success: You scored {score}.
mistakes:
  - moves: 0,0
    message: The third orange must join first.
  - moves: 2,2
    message: Wait for the fourth frog.
claims:
  - best_score: 706
