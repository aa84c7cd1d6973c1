format: 1
game: same
board: |
  F T F O
  T O F O
  O F F O
goal: {group: 5}
caption: There are five oranges, in three places. One move brings them all together.
success: One orange fell, three slid, and all five met.
mistakes:
  - moves: 3,0
    message: Take the frogs first.
