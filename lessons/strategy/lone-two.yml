format: 1
game: same
board: |
  C C C
  K T K
  T T K
  C T K
goal: clear
caption: >
  Two to rescue this time: a kennel and a chick, both in the left column.
show: [counters]
success: Both were rescued, because you left their groups alone until they were needed.
mistakes:
  - moves: 0,3
    message: The chick in the bottom corner needed one of those.
  - moves: 2,0
    message: The kennel on the left was still on its own.
