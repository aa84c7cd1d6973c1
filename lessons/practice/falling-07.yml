# Difficulty 3.85: random play wins 1 game in 7.2.
format: 1
game: same
board: |
  K T T .
  T F K K
  F T F O
  T K F O
goal: clear
caption: The five tulips are in four pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some kennels are apart. What can you take so that they fall together?"
