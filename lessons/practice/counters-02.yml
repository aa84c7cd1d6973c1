# Difficulty 1.58: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  F K K
  T T T
  F F K
goal: clear
caption: One kennel is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three frogs are left, they must all go at once. Leave the pair alone."
