# Difficulty 2.84: random play wins 1 game in 2.5.
format: 1
game: same
board: |
  F F K
  K T F
  K T T
  F F K
goal: clear
caption: The five frogs are in three pieces. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: falling
  hint: "Some frogs are apart. What can you take so that they fall together?"
