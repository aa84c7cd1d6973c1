# Difficulty 3: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  O O C
  F F C
  C O C
  F F C
goal: clear
caption: One chick is cut off from the other four. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the chicks are scattered. Clear the rest, and they will be one group."
