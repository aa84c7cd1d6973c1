format: 1
game: same
board: |
  K K F
  F T K
  K T T
  F F T
goal: clear
caption: No counter here is anywhere near 1. Press Label moves, and see what the search knows.
show: [counters, label]
success: Every move you made was in the table of positions that can be cleared.
mistakes:
  - moves: 0,0
    message: This position is not in the table, and that is the proof.
  - moves: 1,1
    message: This position is not in the table, and that is the proof.
