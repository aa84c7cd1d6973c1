format: 1
game: swap
board: |
  C O O T
  C F F O
  F K F T
  @ F C K
  F T C T
rules: [gravity, lock-board]
seed: 89
goal: free
caption: "Whole board locked: step right, then try to keep walking."
solution: R R R U U U
