# Difficulty 3.58: random play wins 1 game in 12.0.
format: 1
game: same
board: |
  C F . . O
  C O O O F
  F O C O F
goal: clear
caption: It can be done in four moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three chicks are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 0,1
    message: It was too soon to take those chicks.
  - moves: 1,0
    message: It was too soon to take those oranges.
