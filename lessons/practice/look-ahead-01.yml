# Difficulty 6.08: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  F F . C C
  C F F C F
  F C T T F
goal: clear
caption: It can be done in five moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the frogs are safe, and the other moves fail much later."
mistakes:
  - moves: 2,0
    message: That move broke up a group of frogs.
  - moves: 3,1
    message: It can look fine for three more moves, but it never works.
  - moves: 4,0
    message: It can look fine for three more moves, but it never works.
