# Difficulty 2.5: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . T F
  T F F
  K K T
goal: clear
caption: It can be done in three moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some tulips are apart. What can you take so that they fall together?"
mistakes:
  - moves: 0,0
    message: That move broke up a group of frogs.
