# Difficulty 4: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  . . . F
  K T K K
  T F T F
  K T K K
goal: clear
caption: The six kennels are in four pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some frogs apart. Empty it, and they slide together."
