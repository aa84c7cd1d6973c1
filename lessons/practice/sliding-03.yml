# Difficulty 2: random play wins 1 game in 4.0.
format: 1
game: same
board: |
  . . K O
  O C C K
  O K C K
goal: clear
caption: One orange is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some oranges apart. Empty it, and they slide together."
