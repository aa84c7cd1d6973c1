# Difficulty 5.85: random play wins 1 game in 7.2.
format: 1
game: same
board: |
  C . . . C .
  C F C . T K
  C C C T T K
  O C F F T K
  T O T F F C
  T T F F F T
goal: clear
caption: Seven chicks are ready to take. Should you? The top score takes six moves.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of frogs is bait. Before you take it, see what it leaves behind."
