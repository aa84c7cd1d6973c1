# Difficulty 1.58: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  F K K
  T T T
  F F K
goal: clear
caption: It can be done in three moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three frogs are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 0,0
    message: That move broke up a group of tulips.
  - moves: 1,2
    message: It was too soon to take those kennels.
