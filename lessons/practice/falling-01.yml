# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  T T
  F F
  T F
goal: clear
caption: One tulip is cut off from the other two. The top score takes two moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some tulips are apart. What can you take so that they fall together?"
