# Difficulty 9.07: random play wins 1 game in 47.4.
format: 1
game: same
board: |
  O T O K . F
  F K O K T O
  C K T K F O
  C F O T T K
goal: clear
caption: There are four frogs, and no two of them touch. The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: whole-board
  hint: "You will need a fall and a slide. And take care not to break up the tulips."
