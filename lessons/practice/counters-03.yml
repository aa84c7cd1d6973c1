# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  K . K C .
  O C C K K
  O C O C C
goal: clear
caption: The four kennels are in three pieces. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three oranges are left, they must all go at once. Leave the pair alone."
