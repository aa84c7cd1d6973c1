# Difficulty 3.65: random play wins 1 game in 6.3.
format: 1
game: same
board: |
  . . K C
  C F O K
  K C F F
  F O K F
  K O C O
goal: clear
caption: There are five kennels, and no two of them touch. The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some kennels apart. Empty it, and they slide together."
