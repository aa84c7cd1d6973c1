format: 1
game: swap
board: |
  F . F C C
  . W O . .
  @ . O O .
steps: 11
goal: clear
caption: Two pairs and one wild. They will have to share.
