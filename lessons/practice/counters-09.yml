# Difficulty 5.96: random play wins 1 game in 62.3.
format: 1
game: same
board: |
  O O K T
  K F C C
  K F F T
  T T O F
  T O C C
goal: clear
caption: The five tulips are in three pieces. The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
