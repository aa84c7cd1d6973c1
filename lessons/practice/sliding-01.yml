# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  T T K K
  T T K T
goal: clear
caption: One tulip is cut off from the other four. The top score takes two moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some tulips apart. Empty it, and they slide together."
