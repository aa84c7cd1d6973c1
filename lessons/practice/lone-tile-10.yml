# Difficulty 6.65: random play wins 1 game in 35.5.
format: 1
game: same
board: |
  . F . K . C
  O T K K F C
  C F K T T F
  O C C T O O
goal: clear
caption: It can be done in seven moves. Two of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One tulip is a long way from the rest. Keep a group waiting until it arrives."
mistakes:
  - moves: 3,0
    message: It was too soon to take those tulips.
  - moves: 5,2
    message: It can look fine for three more moves, but it never works.
