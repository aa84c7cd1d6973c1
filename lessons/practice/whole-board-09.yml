# Difficulty 14.64: random play wins 1 game in 1,590.6.
format: 1
game: same
board: |
  . T T . . .
  C T O T O K
  O C O T K C
  C K T T K C
  C K T F F F
  F K C T F F
goal: clear
caption: The six kennels are in three pieces. The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the oranges."
