# Difficulty 3.58: random play wins 1 game in 12.0.
format: 1
game: same
board: |
  K K F C .
  F K C F C
  F F C C K
goal: clear
caption: One kennel is cut off from the other three. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some kennels apart. Empty it, and they slide together."
