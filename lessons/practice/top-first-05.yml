# Difficulty 3.5: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  K . . F F
  T K K T T
  F F T F K
goal: clear
caption: It can be done in six moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
mistakes:
  - moves: 0,0
    message: That move broke up a group of kennels.
  - moves: 3,2
    message: It can look fine for three more moves, but it never works.
