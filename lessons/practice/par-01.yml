# Difficulty 2.25: random play wins 1 game in 4.8.
format: 1
game: same
board: |
  . C C T . .
  T C C C O K
  T C F C T O
  T F F F K K
  T T F O O K
goal: clear
caption: Seven chicks are ready to take. Should you? The top score takes six moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of oranges. Take the upper group first."
