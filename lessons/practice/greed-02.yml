# Difficulty 3.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . T O C T
  T T O C O
  O C C C C
goal: clear
caption: Six chicks are ready to take. Should you? The top score takes four moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of chicks is bait. Before you take it, see what it leaves behind."
