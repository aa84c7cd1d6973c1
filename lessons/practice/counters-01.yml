# Difficulty 1: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  K . .
  K C T
  C T T
  C T T
goal: clear
caption: It can be done in three moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three chicks are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 0,0
    message: It was too soon to take those chicks.
