format: 1
game: same
board: |
  C C T
  T C T
  C C T
  O O T
goal: clear
caption: One tulip is far from the rest. Don’t plan its rescue. Just clear the other two kinds.
show: [counters]
success: You never had to think about the tulips at all.
mistakes:
  - moves: 2,0
    message: Leave the whole kind alone, and it gathers by itself.
