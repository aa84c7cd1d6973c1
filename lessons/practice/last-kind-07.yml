# Difficulty 5.33: random play wins 1 game in 10.0.
format: 1
game: same
board: |
  K . O O K
  K K O K O
  K T K T T
  T T O K K
goal: clear
caption: It can be done in five moves. One of the five ways to start is a trap.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the kennels are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,1
    message: It can look fine for four more moves, but it never works.
