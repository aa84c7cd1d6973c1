# Difficulty 3.68: random play wins 1 game in 4.5.
format: 1
game: same
board: |
  O O . . K
  O C O F O
  K C F K F
  K C F K F
goal: clear
caption: The five frogs are in three pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
