format: 1
game: same
board: |
  F K C O
  F K O C
  T K C O
goal: column
caption: Take the whole column of kennels and watch the right-hand side.
success: >
  The gap closed: everything to its right moved left.
