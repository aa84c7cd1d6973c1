# Difficulty 4.78: random play wins 1 game in 27.4.
format: 1
game: same
board: |
  F K . . . . .
  K F K C T T O
  F F C T T T F
  F K C C O T T
  F K C C O O T
  F K C C O O T
  F F C O O O F
goal: clear
caption: Nine tulips are ready to take. Should you? The top score takes six moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some frogs apart. Empty it, and they slide together."
