# Difficulty 6.36: random play wins 1 game in 29.1.
format: 1
game: same
board: |
  O O F F K
  C K C T T
  F O F C K
  F C F F O
goal: clear
caption: The seven frogs are in three pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
