# Difficulty 6.13: random play wins 1 game in 8.7.
format: 1
game: same
board: |
  . T C . .
  K F C T F
  C K C F K
  F O K T T
  C O K K F
goal: clear
caption: There are five frogs, and no two of them touch. The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the tulips."
