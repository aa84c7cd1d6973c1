# Difficulty 8.35: random play wins 1 game in 115.2.
format: 1
game: same
board: |
  . T . F C O
  T K T T K F
  K O O K F C
  O O F F K K
goal: clear
caption: One orange is cut off from the other four. The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the tulips."
