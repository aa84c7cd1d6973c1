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
caption: There are three oranges, and no two of them touch. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some oranges apart. Empty it, and they slide together."
