# Difficulty 5.41: random play wins 1 game in 10.6.
format: 1
game: same
board: |
  F T C F
  O T F C
  O C O F
  O F T T
  F O T C
goal: clear
caption: There are six frogs, and no two of them touch. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of frogs. Take the upper group first."
