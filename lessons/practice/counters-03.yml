# Difficulty 2.26: random play wins 1 game in 4.8.
format: 1
game: same
board: |
  . C . .
  C T T K
  C K T K
  F F F K
goal: clear
caption: It can be done in four moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three chicks are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 0,1
    message: It was too soon to take those chicks.
  - moves: 3,0
    message: It was too soon to take those kennels.
