# Difficulty 2.82: random play wins 1 game in 7.1.
format: 1
game: same
board: |
  . C C F K
  K C T F K
  F F T T K
goal: clear
caption: It can be done in four moves. One of the five ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some frogs apart. Empty it, and they slide together."
mistakes:
  - moves: 4,0
    message: It was too soon to take those kennels.
