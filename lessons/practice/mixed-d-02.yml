# Difficulty 3.81: random play wins 1 game in 7.0.
format: 1
game: same
board: |
  . F . F
  T O F K
  O T K K
  T F F F
  F O O F
goal: clear
caption: The eight frogs are in five pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three tulips are left, they must all go at once. Leave the pair alone."
