format: 1
game: swap
board: |
  T K T K F
  F @ O T O
  T T C T T
  F T T F F
rules: [gravity, rewards]
steps: 5
seed: 34
goal: {line: 5}
caption: Two tulips, a chick, two tulips. Put a tulip in the chick’s place.
success: There is your star. If you have a step left, swap with it.
solution: R D D
