# Difficulty 4: random play wins 1 game in 16.0.
format: 1
game: same
board: |
  . . . F .
  C C O O C
  T F F F T
  T O F O C
goal: clear
caption: It can be done in six moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of chicks is the move."
mistakes:
  - moves: 0,0
    message: That move broke up a group of chicks.
  - moves: 1,1
    message: That move broke up a group of chicks.
