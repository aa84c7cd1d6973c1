# Difficulty 3.65: random play wins 1 game in 12.5.
format: 1
game: same
board: |
  T T . C F
  K C K K C
  K T K F F
goal: clear
caption: It can be done in five moves. Two of the four ways to start are traps.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some chicks apart. Empty it, and they slide together."
mistakes:
  - moves: 0,2
    message: It was too soon to take those tulips.
  - moves: 3,0
    message: It was too soon to take those frogs.
