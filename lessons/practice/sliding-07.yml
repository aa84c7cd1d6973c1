# Difficulty 4.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  F F K .
  C O C K
  K O K F
  F O K K
goal: clear
caption: The four frogs are in three pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some kennels apart. Empty it, and they slide together."
