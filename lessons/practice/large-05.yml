# Difficulty 8.17: random play wins 1 game in 36.0.
format: 1
game: same
board: |
  T . . . . . . O
  K . K . . . . F
  K T F C F . O F
  K K C F C F F F
  K K F C C O F F
  K K C C C O F F
  K K C F C O O O
  K K C C C O O O
goal: clear
caption: Twelve kennels are ready to take. Should you? The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the chicks are safe, and the other moves fail much later."
