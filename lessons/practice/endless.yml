# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  K T K
  C C K
  T C C
goal: clear
caption: One kennel is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some kennels apart. Empty it, and they slide together."
