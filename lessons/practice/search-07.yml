# Difficulty 6.08: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  . . K . .
  K K C K K
  C K K T T
  F F F T F
goal: free
caption: Try any moves you like, with no warnings. Then answer for the starting board.
show: [score, counters]
puzzle:
  idea: search
  ask: clearable
  hint: "The counters won’t tell you. Try each first move in turn, and undo when you are stuck."
