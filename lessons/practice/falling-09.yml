# Difficulty 4.68: random play wins 1 game in 4.5.
format: 1
game: same
board: |
  C . F .
  F F K F
  T T K C
  T K T C
  F C T F
goal: clear
caption: It can be done in seven moves. Two of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some frogs are apart. What can you take so that they fall together?"
mistakes:
  - moves: 0,3
    message: It can look fine for five more moves, but it never works.
  - moves: 2,2
    message: It was too soon to take those kennels.
