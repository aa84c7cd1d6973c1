# Difficulty 4.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . . T F .
  O F T F K
  T O K K K
  T O T F K
goal: clear
caption: The four frogs are in three pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three oranges are left, they must all go at once. Leave the pair alone."
