# Difficulty 4.08: random play wins 1 game in 12.0.
format: 1
game: same
board: |
  T . C . T
  O K K C C
  O T O C T
  T T T T T
goal: clear
caption: Only one of these four groups keeps the clear. Tap it.
show: [score, counters]
puzzle:
  idea: greed
  ask: move
  hint: "A big group of tulips is bait. Before you take it, see what it leaves behind."
mistakes:
  - moves: 0,0
    message: That broke up some kennels, and now they can never all go.
  - moves: 0,1
    message: Those two oranges had to wait for the last one.
  - moves: 3,1
    message: Those three chicks had to wait for the last one.
