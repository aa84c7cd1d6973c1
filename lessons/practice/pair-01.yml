# Difficulty 1.5: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  T T O
  C C C
  O C O
goal: clear
caption: It can be done in three moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
mistakes:
  - moves: 0,1
    message: That move broke up a group of tulips.
