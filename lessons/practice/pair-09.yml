# Difficulty 6.85: random play wins 1 game in 20.4.
format: 1
game: same
board: |
  T T O T C
  O O O T F
  F T T C F
  O O F C O
goal: clear
caption: It can be done in seven moves. Three of the seven ways to start are traps.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of oranges is the move."
mistakes:
  - moves: 0,2
    message: It can look fine for five more moves, but it never works.
  - moves: 1,1
    message: That move broke up a group of tulips.
  - moves: 3,0
    message: It was too soon to take those chicks.
