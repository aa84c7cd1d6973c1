format: 1
game: same
board: |
  K K O T K
  K T O T K
  K O O O T
goal: clear
caption: >
  A safe place to practise, because any order clears this board. Try a long press, or the
  arrow keys.
show: [score]
success: You know all the controls.
