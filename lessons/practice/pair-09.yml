# Difficulty 6.85: random play wins 1 game in 20.4.
format: 1
game: same
board: |
  T T O T C
  O O O T F
  F T T C F
  O O F C O
goal: clear
caption: The seven oranges are in three pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of oranges is the move."
