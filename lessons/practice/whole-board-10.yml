# Difficulty 15.12: random play wins 1 game in 2,220.3.
format: 1
game: same
board: |
  . C C K . K T
  F K C T C F K
  K K F F C T K
  C O K K C O F
  F F K T C F K
goal: clear
caption: The eight chicks are in three pieces. The top score takes twelve moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the frogs."
