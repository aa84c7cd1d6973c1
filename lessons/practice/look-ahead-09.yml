# Difficulty 10.45: random play wins 1 game in 246.9.
format: 1
game: same
board: |
  O . . F C
  T C C O F
  O K F C F
  O O K T C
  K F K C T
goal: clear
caption: There are three tulips, and no two of them touch. The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the kennels are safe, and the other moves fail much later."
