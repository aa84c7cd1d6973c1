# Difficulty 6.85: random play wins 1 game in 20.3.
format: 1
game: same
board: |
  . . C . . . .
  . . C C . T .
  T C C O . T K
  C C C O K T F
  O C C O T F F
  O C C O F F F
  O T O O O K F
goal: clear
caption: Twelve chicks are ready to take. Should you? The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
