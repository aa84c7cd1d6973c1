# Difficulty 4.7: random play wins no game.
format: 1
game: same
board: |
  . K . F
  K O O K
  T O F K
  F T F T
goal: free
caption: Try as many moves as you like, then answer. This board gives no warning.
show: [score, counters]
puzzle:
  idea: search
  ask: clearable
  hint: "The counters won’t tell you. Try each first move in turn, and undo when you are stuck."
