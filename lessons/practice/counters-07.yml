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
caption: It can be done in six moves. Two of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 0,0
    message: That move broke up a group of chicks.
  - moves: 1,2
    message: It was too soon to take those kennels.
