# Difficulty 3.34: random play wins 1 game in 5.1.
format: 1
game: same
board: |
  . K . .
  K T O O
  O T T K
  O K O K
goal: clear
caption: The five kennels are in four pieces. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three oranges are left, they must all go at once. Leave the pair alone."
