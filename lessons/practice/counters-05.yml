# Difficulty 3.45: random play wins 1 game in 10.9.
format: 1
game: same
board: |
  C C F T C
  F C K K T
  F T T K T
goal: clear
caption: One chick is cut off from the other three. The top score takes five moves.
show: [score, counters]
puzzle:
  idea: counters
  hint: "When three frogs are left, they must all go at once. Leave the pair alone."
