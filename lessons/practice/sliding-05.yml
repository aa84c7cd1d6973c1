# Difficulty 3.08: random play wins 1 game in 3.0.
format: 1
game: same
board: |
  C F . K C
  O F F C C
  C C C K O
goal: clear
caption: It can be done in five moves. One of the three ways to start is a trap.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some chicks apart. Empty it, and they slide together."
mistakes:
  - moves: 3,1
    message: It can look fine for three more moves, but it never works.
