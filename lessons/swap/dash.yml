format: 1
game: swap
board: |
  K C O T
  O T O C
  K @ C F
  C T O F
rules: [gravity, dash]
seed: 35
goal: {matches: 2}
caption: "Dash: walk as far as you like. After a match, your next step runs to the wall."
success: Did the dash help, or get in your way?
solution: R D L U R D
