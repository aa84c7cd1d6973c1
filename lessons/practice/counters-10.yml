# Difficulty 6.36: random play wins 1 game in 29.1.
format: 1
game: same
board: |
  O O F F K
  C K C T T
  F O F C K
  F C F F O
goal: clear
caption: It can be done in seven moves. One of the five ways to start is a trap.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
mistakes:
  - moves: 2,0
    message: That move broke up a group of frogs.
