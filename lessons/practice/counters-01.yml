# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  K . .
  K C T
  C T T
  C T T
goal: clear
caption: One chick is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three chicks are left, they must all go at once. Leave the pair alone."
