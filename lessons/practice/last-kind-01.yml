# Difficulty 2.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  O K .
  K O O
  K O O
  K T T
goal: clear
caption: One kennel is cut off from the other three. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the oranges are scattered. Clear the rest, and they will be one group."
