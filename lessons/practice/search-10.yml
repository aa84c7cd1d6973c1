# Difficulty 7.89: random play wins 1 game in 59.5.
format: 1
game: same
board: |
  T T K .
  K C C C
  C T O O
  C C T T
  T C K C
goal: free
caption: Try any moves you like, with no warnings. Then answer for the starting board.
show: [score, counters]
puzzle:
  idea: search
  ask: clearable
  hint: "The counters won’t tell you. Try each first move in turn, and undo when you are stuck."
