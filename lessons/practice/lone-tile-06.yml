# Difficulty 4.5: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  . . . C
  O C T T
  O O K C
  T T T K
  C K K K
goal: clear
caption: There are four chicks, and no two of them touch. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One kennel is a long way from the rest. Keep a group waiting until it arrives."
