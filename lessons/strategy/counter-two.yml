format: 1
game: same
board: |
  . F . .
  O O T T
  F T T T
goal: clear
caption: There are just two frogs. Work out where they will meet.
show: [counters]
success: The last two of a kind have to find each other, and these did.
mistakes:
  - moves: 1,0
    message: The frogs ended corner to corner, and corners don’t count.
