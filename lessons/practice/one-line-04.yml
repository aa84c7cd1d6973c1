# Difficulty 2.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  C
  C
  F
  O
  O
  F
  F
  F
  F
  C
goal: clear
caption: Only one of these three groups keeps the clear. Tap it.
show: [score, counters]
puzzle:
  idea: one-line
  ask: move
  hint: "Work from the inside out: take what lies between the frogs."
mistakes:
  - moves: 0,1
    message: Those four frogs had to wait for the last one.
  - moves: 0,8
    message: Those two chicks had to wait for the last one.
