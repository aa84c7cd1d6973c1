# Difficulty 4.58: random play wins 1 game in 6.0.
format: 1
game: same
board: |
  T K . . F
  K K K C T
  K C T T C
  K C T F T
goal: clear
caption: Only one of these three groups keeps the clear. Tap it.
show: [score, counters]
puzzle:
  idea: sliding
  ask: move
  hint: "A whole column keeps some tulips apart. Empty it, and they slide together."
mistakes:
  - moves: 1,0
    message: That broke up a group of kennels.
  - moves: 2,0
    message: Without those, the other three tulips can never all meet.
