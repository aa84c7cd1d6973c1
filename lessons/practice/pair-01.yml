# Difficulty 1.5: random play wins 1 game in 2.0.
format: 1
game: same
board: |
  T T O
  C C C
  O C O
goal: clear
caption: There are three oranges, and no two of them touch. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: pair
  hint: "The big group can wait. At the right moment, a pair of tulips is the move."
