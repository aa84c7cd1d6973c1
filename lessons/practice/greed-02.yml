# Difficulty 3.08: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  . T O C T
  T T O C O
  O C C C C
goal: clear
caption: It can be done in four moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: greed
  hint: "A big group of chicks is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,1
    message: It was too soon to take those tulips.
  - moves: 1,0
    message: It was too soon to take those chicks.
