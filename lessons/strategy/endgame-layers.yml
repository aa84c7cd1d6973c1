format: 1
game: same
board: |
  O O C T T T T O O C O
goal: clear
caption: The lone orange on the right needs a partner. Which pair must you save for it?
success: The left pair waited until everything between had gone.
mistakes:
  - moves: 0,0
    message: The chicks shut the other pair in, so only this pair could reach the lone orange.
