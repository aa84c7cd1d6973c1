format: 1
game: swap
board: |
  K K O O
  K C C O
  C T T F
  T @ F F
steps: 13
goal: clear
caption: Five colours and five matches. One long walk does it all.
