# Difficulty 5.02: random play wins 1 game in 32.4.
format: 1
game: same
board: |
  . C F K
  O K T T
  T T K T
  T C F K
  O C C O
goal: clear
caption: It can be done in six moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some oranges apart. Empty it, and they slide together."
mistakes:
  - moves: 1,0
    message: That move broke up a group of tulips.
