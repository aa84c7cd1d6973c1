# Difficulty 3.8: random play wins 1 game in 7.0.
format: 1
game: same
board: |
  F . . .
  F K F C
  K O K O
  K F K C
  C O F C
goal: clear
caption: The five frogs are in four pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
