# Difficulty 2.73: random play wins 1 game in 4.7.
format: 1
game: same
board: |
  . . . F
  T O F F
  O K K F
  T F F T
goal: clear
caption: There are three tulips, and no two of them touch. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some tulips apart. Empty it, and they slide together."
