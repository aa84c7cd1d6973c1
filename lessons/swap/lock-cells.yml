format: 1
game: swap
board: |
  C O O T
  C F F O
  F K F T
  @ F C K
  F T C T
rules: [gravity, lock-cells]
seed: 89
goal: free
caption: "Only busy cells locked: step right, then keep walking."
solution: R R R U U U
