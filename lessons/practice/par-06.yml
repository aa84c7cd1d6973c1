# Difficulty 4.24: random play wins 1 game in 4.7.
format: 1
game: same
board: |
  F . F . . .
  O . K . . O
  O F C . . T
  O F T F O T
  O C T T K T
  F C T T T T
  C C T K C C
goal: clear
caption: Eleven tulips are ready to take. Should you? The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
