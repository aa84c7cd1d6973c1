# Difficulty 7.41: random play wins 1 game in 15.0.
format: 1
game: same
board: |
  . . F . . .
  K T O F K .
  T T O O O O
  C K F O F O
  K C C F K O
  K K C K K K
goal: clear
caption: Eight oranges are ready to take. Should you? The top score takes six moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some kennels are apart. What can you take so that they fall together?"
