# Difficulty 11.75: random play wins 1 game in 432.0.
format: 1
game: same
board: |
  . C T . T
  K F T O K
  T F T F C
  C T F F T
  C O F F C
goal: clear
caption: It can be done in eight moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the frogs are safe, and the other moves fail much later."
mistakes:
  - moves: 0,0
    message: It can look fine for six more moves, but it never works.
  - moves: 1,2
    message: It can look fine for six more moves, but it never works.
  - moves: 2,2
    message: It can look fine for six more moves, but it never works.
