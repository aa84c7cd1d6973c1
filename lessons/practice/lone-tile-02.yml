# Difficulty 1.78: random play wins 1 game in 3.4.
format: 1
game: same
board: |
  K T .
  K T K
  K C C
  T T C
goal: clear
caption: One kennel is cut off from the other three. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One kennel is a long way from the rest. Keep a group waiting until it arrives."
