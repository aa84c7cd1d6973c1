# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . . O
  O K O
  K C C
goal: clear
caption: It can be done in three moves. One of the two ways to start is a trap.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some kennels are apart. What can you take so that they fall together?"
mistakes:
  - moves: 2,1
    message: It was too soon to take those oranges.
