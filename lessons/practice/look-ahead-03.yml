# Difficulty 7.58: random play wins 1 game in 48.0.
format: 1
game: same
board: |
  K C O K F
  C F K C C
  K K C T O
  K T T F F
goal: clear
caption: The five chicks are in four pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the frogs are safe, and the other moves fail much later."
