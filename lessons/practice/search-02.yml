# Difficulty 3.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  K . .
  T O O
  T O K
  K K T
goal: free
caption: Try any moves you like, with no warnings. Then answer for the starting board.
show: [score, counters]
puzzle:
  idea: search
  ask: clearable
  hint: "The counters won’t tell you. Try each first move in turn, and undo when you are stuck."
