# Difficulty 3: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  C . . T
  C O O O
  O O C T
  T C F F
goal: clear
caption: There are three tulips, and no two of them touch. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some tulips apart. Empty it, and they slide together."
