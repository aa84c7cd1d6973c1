# Difficulty 3.55: random play wins 1 game in 4.1.
format: 1
game: same
board: |
  . O . . . .
  K O . . T .
  K T T C O T
  K K O C C O
  K K T C C O
  K K C C C O
goal: clear
caption: Eight kennels are ready to take. Should you? The top score takes five moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some tulips are apart. What can you take so that they fall together?"
