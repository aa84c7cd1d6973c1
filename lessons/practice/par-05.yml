# Difficulty 3.5: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . . . C K K
  T C . C K K
  T C C C F K
  T C C K F F
  T K T F F F
  C K K T F F
goal: clear
caption: Eight chicks are ready to take. Should you? The top score takes five moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One kennel is a long way from the rest. Keep a group waiting until it arrives."
