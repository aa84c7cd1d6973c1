# Difficulty 6.65: random play wins 1 game in 35.5.
format: 1
game: same
board: |
  . F . K . C
  O T K K F C
  C F K T T F
  O C C T O O
goal: clear
caption: The four oranges are in three pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One tulip is a long way from the rest. Keep a group waiting until it arrives."
