# Difficulty 4.7: random play wins no game.
format: 1
game: same
board: |
  . K . F
  K O O K
  T O F K
  F T F T
goal: free
caption: Try any moves you like, with no warnings. Then answer for the starting board.
show: [score, counters]
puzzle:
  idea: search
  ask: clearable
  hint: "The counters won’t tell you. Try each first move in turn, and undo when you are stuck."
