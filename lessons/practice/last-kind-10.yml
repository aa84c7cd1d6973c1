# Difficulty 8.35: random play wins 1 game in 81.8.
format: 1
game: same
board: |
  . F . O K .
  K O K O K K
  O K F K F K
  O O K K F K
goal: clear
caption: It can be done in six moves. Three of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the kennels are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,0
    message: It can look fine for three more moves, but it never works.
  - moves: 4,0
    message: It can look fine for three more moves, but it never works.
  - moves: 4,2
    message: It can look fine for four more moves, but it never works.
