# Difficulty 11.8: random play wins 1 game in 446.5.
format: 1
game: same
board: |
  K . . K K .
  T F T C T C
  T C K C O K
  F C K C O O
  F T F C F T
goal: clear
caption: The seven chicks are in three pieces. The top score takes ten moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the kennels."
