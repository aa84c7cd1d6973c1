# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . . O
  O K O
  K C C
goal: clear
caption: One orange is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some kennels are apart. What can you take so that they fall together?"
