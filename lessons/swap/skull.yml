format: 1
game: swap
board: |
  C O K K F
  F S @ S T
  K T S K K
  F C C F O
rules: [gravity]
steps: 6
seed: 47
goal: {matches: 1}
caption: Make any match but the obvious one.
success: You gave the skulls a wide berth.
mistakes:
  - moves: D
    message: The item that you move always ends up beside you, so never match skulls yourself.
