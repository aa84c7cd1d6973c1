# Difficulty 4.19: random play wins 1 game in 18.3.
format: 1
game: same
board: |
  F T . F .
  O F T O K
  O K F T O
  K T F O F
goal: clear
caption: The six frogs are in five pieces. The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three kennels are left, they must all go at once. Leave the pair alone."
