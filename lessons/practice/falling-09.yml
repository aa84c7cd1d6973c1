# Difficulty 4.68: random play wins 1 game in 4.5.
format: 1
game: same
board: |
  C . F .
  F F K F
  T T K C
  T K T C
  F C T F
goal: clear
caption: The four chicks are in three pieces. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some frogs are apart. What can you take so that they fall together?"
