format: 1
game: same
board: |
  O K O O
  O K O F
  O K F O
  O K O O
goal: {score: 768}
caption: >
  Be patient: let all ten oranges join first.
show: [score]
success: Ten at once, for +74.
mistakes:
  - moves: 0,0
    message: Take the kennels first.
  - moves: 2,0
    message: Take the kennels first.
  - moves: 2,2
    message: Take the kennels first.
claims:
  - best_score: 768
