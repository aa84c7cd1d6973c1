# Difficulty 5.83: random play wins 1 game in 14.2.
format: 1
game: same
board: |
  O F . . F
  F T F F F
  F C F C T
  C T T C O
goal: clear
caption: The eight frogs are in three pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some frogs apart. Empty it, and they slide together."
