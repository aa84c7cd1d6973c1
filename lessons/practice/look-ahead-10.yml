# Difficulty 12.07: random play wins 1 game in 762.4.
format: 1
game: same
board: |
  O T T K T
  T O F K O
  C F F K F
  O O T F K
  C C C K T
goal: clear
caption: It can be done in eight moves. Three of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the chicks are safe, and the other moves fail much later."
mistakes:
  - moves: 0,0
    message: It was too soon to take those chicks.
  - moves: 1,2
    message: That move broke up a group of tulips.
  - moves: 3,2
    message: It can look fine for five more moves, but it never works.
