# Difficulty 4.08: random play wins 1 game in 16.9.
format: 1
game: same
board: |
  . K T O
  O K K K
  O C T C
  T T C C
goal: clear
caption: It can be done in five moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three oranges are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 0,1
    message: It was too soon to take those oranges.
  - moves: 2,0
    message: That move broke up a group of kennels.
