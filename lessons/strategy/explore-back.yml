format: 1
game: same
board: |
  C O C C
  O K C K
  O F O O
  O F F O
goal: clear
caption: Go back one move at a time, and try the other choices there before you go back further.
show: [counters]
success: You searched the board just as a computer would.
mistakes:
  - moves: 0,0
    message: With no warning, you could play three more moves before you saw it.
  - moves: 2,1
    message: This one can hide for three more moves. Cross it off, and try the next.
  - moves: 2,2
    message: The counters could have told you that one.
