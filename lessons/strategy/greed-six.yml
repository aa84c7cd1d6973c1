format: 1
game: same
board: |
  O F F K
  K K F C
  K K O C
  F K K C
goal: clear
caption: Six kennels are worth +22, right now. What would they leave behind?
show: [score, counters]
success: You scored {score}, and nearly all of it came from clearing.
mistakes:
  - moves: 0,1
    message: You won +22, and lost the last bonus of 800 points.
  - moves: 1,3
    message: The frog in the corner needed one of those.
