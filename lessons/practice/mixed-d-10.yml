# Difficulty 7.91: random play wins 1 game in 30.0.
format: 1
game: same
board: |
  . T F . . K
  C C K F O T
  T C T K O O
  C O O C K K
goal: clear
caption: There are four tulips, and no two of them touch. The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the chicks."
