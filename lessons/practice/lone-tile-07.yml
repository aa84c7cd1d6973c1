# Difficulty 5.47: random play wins 1 game in 22.2.
format: 1
game: same
board: |
  . . K .
  K O C K
  K K C C
  C F O C
  O F K C
goal: clear
caption: It can be done in five moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One chick is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 0,2
    message: It can look fine for two more moves, but it never works.
  - moves: 2,2
    message: It was too soon to take those chicks.
