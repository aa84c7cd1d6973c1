format: 1
game: same
board: |
  T C F F
  T F F T
  O O C C
  F F F F
goal: clear
caption: One move joins all eight frogs into a lovely big group. Check its price first.
show: [score, counters]
success: No big group, but every bonus. You scored {score}.
mistakes:
  - moves: 2,1
    message: You have your eight frogs, but they cost you the clear.
  - moves: 0,2
    message: There were three tulips, so they had to go together.
