# Difficulty 7.82: random play wins 1 game in 80.0.
format: 1
game: same
board: |
  . . . . C
  C C O C F
  C F O C O
  C F C C F
  C F O O O
goal: clear
caption: The six oranges are in three pieces. Four of the five first moves are traps. Par takes five moves.
show: [score, counters]
puzzle:
  idea: last-kind
  hint: "Never mind that the chicks are scattered. Clear the rest, and they will be one group."
mistakes:
  - moves: 0,0
    message: Without those, the other five chicks can never all go.
  - moves: 1,0
    message: Now the ten chicks can never all go.
  - moves: 2,1
    message: Now the six oranges can never all go.
  - moves: 2,2
    message: Without those, the other four oranges can never all go.
