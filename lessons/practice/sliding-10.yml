# Difficulty 5.32: random play wins 1 game in 40.0.
format: 1
game: same
board: |
  . . T K
  T K C T
  K K K T
  O T K C
  O T O C
goal: clear
caption: One kennel is cut off from the other five. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some oranges apart. Empty it, and they slide together."
