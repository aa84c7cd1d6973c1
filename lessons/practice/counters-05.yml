# Difficulty 3.45: random play wins 1 game in 10.9.
format: 1
game: same
board: |
  C C F T C
  F C K K T
  F T T K T
goal: clear
caption: It can be done in five moves. Two of the five ways to start are traps.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three frogs are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 0,0
    message: It was too soon to take those frogs.
  - moves: 0,2
    message: It was too soon to take those chicks.
