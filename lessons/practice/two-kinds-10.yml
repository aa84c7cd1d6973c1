# Difficulty 6.08: random play wins 1 game in 24.0.
format: 1
game: same
board: |
  T F F T . F
  F T T T F T
  F T F T T F
  T F T T F T
goal: clear
caption: It can be done in five moves. Two of the three ways to start are traps.
show: [score, counters]
puzzle:
  idea: two-kinds
  hint: "Get rid of every frog, and the rest will take care of itself."
mistakes:
  - moves: 0,1
    message: It can look fine for three more moves, but it never works.
  - moves: 1,1
    message: It was too soon to take those tulips.
