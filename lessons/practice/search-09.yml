# Difficulty 7.14: random play wins no game.
format: 1
game: same
board: |
  . O F K T
  C F T K F
  F O O O F
  K K C K C
goal: free
caption: Try as many moves as you like, then answer. This board gives no warning.
show: [score, counters]
puzzle:
  idea: search
  ask: clearable
  hint: "The counters won’t tell you. Try each first move in turn, and undo when you are stuck."
