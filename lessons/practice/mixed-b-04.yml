# Difficulty 3.86: random play wins 1 game in 5.1.
format: 1
game: same
board: |
  O K O C
  O C O K
  K C T C
  K T C C
goal: clear
caption: The six chicks are in three pieces. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three chicks are left, they must all go at once. Leave the pair alone."
