# Difficulty 3.85: random play wins 1 game in 14.4.
format: 1
game: same
board: |
  . K . . .
  K K C C T
  T T T T F
  F F C C C
goal: clear
caption: It can be done in six moves. Two of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some frogs apart. Empty it, and they slide together."
mistakes:
  - moves: 0,0
    message: It was too soon to take those frogs.
  - moves: 0,1
    message: It was too soon to take those tulips.
