# Difficulty 4.83: random play wins 1 game in 7.1.
format: 1
game: same
board: |
  . F C . .
  O F K O C
  K C F F O
  K O C K C
goal: clear
caption: There are five chicks, and no two of them touch. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some chicks apart. Empty it, and they slide together."
