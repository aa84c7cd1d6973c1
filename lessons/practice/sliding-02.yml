# Difficulty 1.58: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  O F K O
  O F K K
goal: clear
caption: It can be done in three moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some oranges apart. Empty it, and they slide together."
mistakes:
  - moves: 0,0
    message: It was too soon to take those oranges.
