# Difficulty 4.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . . T F .
  O F T F K
  T O K K K
  T O T F K
goal: clear
caption: It can be done in five moves. Two of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three oranges are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 1,0
    message: It was too soon to take those oranges.
  - moves: 2,2
    message: It can look fine for three more moves, but it never works.
