# Difficulty 5.58: random play wins 1 game in 48.0.
format: 1
game: same
board: |
  C K T O
  F T T F
  F T K T
  C K K O
  O O O C
goal: clear
caption: It can be done in six moves. Three of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of tulips. Take the upper group first."
mistakes:
  - moves: 0,2
    message: It was too soon to take those frogs.
  - moves: 1,1
    message: It was too soon to take those kennels.
  - moves: 1,2
    message: It was too soon to take those tulips.
