# Difficulty 7.14: random play wins no game.
format: 1
game: same
board: |
  . O F K T
  C F T K F
  F O O O F
  K K C K C
goal: free
caption: Try any moves you like, with no warnings. Then answer for the starting board.
show: [score, counters]
puzzle:
  idea: search
  ask: clearable
  hint: "The counters won’t tell you. Try each first move in turn, and undo when you are stuck."
