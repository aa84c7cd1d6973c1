# Difficulty 1.58: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  O F K O
  O F K K
goal: clear
caption: One orange is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some oranges apart. Empty it, and they slide together."
