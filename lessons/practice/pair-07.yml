# Difficulty 5.08: random play wins 1 game in 33.9.
format: 1
game: same
board: |
  T . . . C
  T F K K K
  T F K C K
  T C C F T
goal: clear
caption: It can be done in five moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of chicks is the move."
mistakes:
  - moves: 0,0
    message: It was too soon to take those tulips.
  - moves: 1,1
    message: It was too soon to take those frogs.
