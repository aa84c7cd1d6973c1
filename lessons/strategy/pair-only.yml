format: 1
game: same
board: |
  T T T
  F O O
  F K K
  F F T
goal: clear
caption: There is a four, a three and two pairs. The dog likes the four. The dog is wrong.
show: [score, dog]
success: Two humble pairs brought the tulips down to their friend.
mistakes:
  - moves: 0,0
    message: The left column fell a long way, and broke up every other group.
  - moves: 0,3
    message: Let them come down to the fourth tulip first.
