# Difficulty 10.76: random play wins 1 game in 153.0.
format: 1
game: same
board: |
  . . . . T .
  C K C K K T
  T C C F F K
  O K K T O C
  O O T K O O
goal: clear
caption: The seven kennels are in five pieces. The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the frogs."
