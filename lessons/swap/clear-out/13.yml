format: 1
game: swap
board: |
  K F K K
  T F C @
  T T C O
  F C O O
steps: 12
goal: clear
caption: A full house. Every step moves something, so make each one count.
