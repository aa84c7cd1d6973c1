# Difficulty 11.44: random play wins 1 game in 245.3.
format: 1
game: same
board: |
  . C . . .
  C O C O C
  K F C T F
  O F C K F
  K O K F T
  F K T F K
goal: clear
caption: There are four oranges, and no two of them touch. The top score takes ten moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the oranges."
