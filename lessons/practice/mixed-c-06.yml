# Difficulty 5.21: random play wins 1 game in 13.1.
format: 1
game: same
board: |
  . . F K T .
  F C O F F F
  C T C K O T
  O O T C K F
goal: clear
caption: The six frogs are in four pieces. The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
