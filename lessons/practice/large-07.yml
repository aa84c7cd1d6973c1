# Difficulty 9.5: random play wins 1 game in 90.8.
format: 1
game: same
board: |
  . . . . F . .
  C . . K T O .
  C C K F O C C
  C O F F F C C
  O O O O F C T
  K K K O F F F
  O C F O O T F
goal: clear
caption: Nine frogs are ready to take. Should you? The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some kennels are apart. What can you take so that they fall together?"
