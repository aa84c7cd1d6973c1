# Difficulty 5.4: random play wins 1 game in 7.5.
format: 1
game: same
board: |
  . F . K . T
  C O O F T T
  C O C F K T
  F C O K T T
  K K C O T T
goal: clear
caption: Eight tulips are ready to take. Should you? The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some chicks are apart. What can you take so that they fall together?"
