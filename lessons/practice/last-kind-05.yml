# Difficulty 4.92: random play wins 1 game in 15.2.
format: 1
game: same
board: |
  . . . C
  O C T C
  C T O C
  C O O C
  T O T T
goal: clear
caption: One orange is cut off from the other four. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the chicks are scattered. Clear the rest, and they will be one group."
