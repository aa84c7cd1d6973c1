# Difficulty 4.86: random play wins 1 game in 10.3.
format: 1
game: same
board: |
  F . . O
  F K O F
  O K C C
  O O O F
  O K C C
goal: clear
caption: The four frogs are in three pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
