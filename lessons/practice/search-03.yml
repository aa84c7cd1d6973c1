# Difficulty 3.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  C T . . T
  T T F T C
  C F F T T
goal: free
caption: Try any moves you like, with no warnings. Then answer for the starting board.
show: [score, counters]
puzzle:
  idea: search
  ask: clearable
  hint: "The counters won’t tell you. Try each first move in turn, and undo when you are stuck."
