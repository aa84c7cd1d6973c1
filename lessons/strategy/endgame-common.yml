format: 1
game: same
board: |
  F O O F
  O F O O
  O O F F
goal: clear
caption: Seven oranges in two groups, and five frogs all over the place. Which job is easier?
show: [counters]
success: The quickest way is just to take the oranges, and let the frogs gather.
mistakes:
  - moves: 2,0
    message: Leave the frogs alone, and just take the oranges.
