# Difficulty 6.61: random play wins 1 game in 17.2.
format: 1
game: same
board: |
  O C T T T
  C T K O O
  K C C K C
  O T K O C
goal: clear
caption: There are four kennels, and no two of them touch. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One kennel is a long way from the rest. Keep a group waiting until it arrives."
