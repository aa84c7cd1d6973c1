# Difficulty 6.24: random play wins 1 game in 18.9.
format: 1
game: same
board: |
  K F T O T
  F T O K T
  F T C T T
  F C T K K
goal: clear
caption: Only one of these four groups keeps the clear. Tap it.
show: [score, counters]
puzzle:
  idea: pair
  ask: move
  hint: "The big group can wait. At the right moment, a pair of kennels is the move."
mistakes:
  - moves: 0,0
    message: It was too soon to take those frogs.
  - moves: 1,1
    message: It can look fine for four more moves, but it never works.
  - moves: 3,1
    message: It can look fine for four more moves, but it never works.
