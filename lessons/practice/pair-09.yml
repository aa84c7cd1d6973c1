# Difficulty 6.85: random play wins 1 game in 20.4.
format: 1
game: same
board: |
  T T O T C
  O O O T F
  F T T C F
  O O F C O
goal: clear
caption: The seven oranges are in three pieces. Three of the seven first moves are traps. Par takes seven moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of oranges is the move."
mistakes:
  - moves: 0,2
    message: Without those, the other three oranges can never all meet.
  - moves: 1,1
    message: That broke up some tulips, and now they can never all go.
  - moves: 3,0
    message: Those two chicks had to wait for the last one.
