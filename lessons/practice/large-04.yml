# Difficulty 7.51: random play wins 1 game in 45.7.
format: 1
game: same
board: |
  . . . . O . . .
  T . . F C . . C
  T T T T O . C K
  T T T O C O C C
  T T F C C C C C
  T T K O O C K K
  T K K O O O K K
  T K K K O O K K
  K K K O O O C K
goal: clear
caption: Fourteen tulips are ready to take. Should you? The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some oranges are apart. What can you take so that they fall together?"
