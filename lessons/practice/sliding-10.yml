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
caption: It can be done in six moves. Three of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some oranges apart. Empty it, and they slide together."
mistakes:
  - moves: 0,0
    message: It was too soon to take those oranges.
  - moves: 0,2
    message: It was too soon to take those kennels.
  - moves: 3,0
    message: It was too soon to take those chicks.
