# Difficulty 4.71: random play wins 1 game in 6.5.
format: 1
game: same
board: |
  T . . . O
  F T . . O
  F T T F O
  K K F T O
  C K K F O
  C C C C C
goal: clear
caption: Six chicks are ready to take. Should you? The top score takes six moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three frogs are left, they must all go at once. Leave the pair alone."
