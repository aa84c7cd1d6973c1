# Difficulty 8.75: random play wins 1 game in 108.0.
format: 1
game: same
board: |
  K T O F K
  K F T O F
  O C C C F
  F T T C O
goal: clear
caption: It can be done in seven moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the tulips are safe, and the other moves fail much later."
mistakes:
  - moves: 0,2
    message: It was too soon to take those kennels.
  - moves: 1,1
    message: It can look fine for three more moves, but it never works.
  - moves: 4,1
    message: It can look fine for four more moves, but it never works.
