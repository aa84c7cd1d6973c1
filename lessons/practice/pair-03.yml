# Difficulty 2.36: random play wins 1 game in 2.6.
format: 1
game: same
board: |
  . . . F
  O F F F
  F T T F
  F O F O
goal: clear
caption: The eight frogs are in three pieces. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
