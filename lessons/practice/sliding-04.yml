# Difficulty 2.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  K T K
  F T F
  F T K
  T K K
goal: clear
caption: Only one of these three groups keeps the clear. Tap it.
show: [score, counters]
puzzle:
  idea: sliding
  ask: move
  hint: "A whole column keeps some frogs apart. Empty it, and they slide together."
mistakes:
  - moves: 0,1
    message: Those two frogs had to wait for the last one.
  - moves: 1,1
    message: Those three tulips had to wait for the last one.
