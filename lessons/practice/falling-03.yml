# Difficulty 2.17: random play wins 1 game in 4.5.
format: 1
game: same
board: |
  . . O .
  C F F O
  C O O C
goal: clear
caption: One chick is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some oranges are apart. What can you take so that they fall together?"
