# Difficulty 10.21: random play wins 1 game in 1,186.8.
format: 1
game: same
board: |
  F O . . . . .
  F K . O . C .
  F O K O F C C
  F O O O T C C
  F O K F F T C
  F O F F T T C
  F F F T T T C
  O K K K C T T
goal: clear
caption: Thirteen frogs are ready to take. Should you? The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the frogs."
