# Difficulty 3.7: random play wins 1 game in 6.5.
format: 1
game: same
board: |
  K C T K
  T O O O
  O K T K
  O C O O
goal: clear
caption: There are four kennels, and no two of them touch. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three tulips are left, they must all go at once. Leave the pair alone."
