# Difficulty 2.08: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  O T T
  K K T
  O K T
  O T T
goal: clear
caption: It can be done in three moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
mistakes:
  - moves: 0,0
    message: That move broke up a group of kennels.
  - moves: 1,0
    message: That move broke up a group of kennels.
