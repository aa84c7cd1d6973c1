# Difficulty 5.76: random play wins 1 game in 54.3.
format: 1
game: same
board: |
  C F K O T .
  C O C F K K
  O T T K F K
  F O T C T C
goal: clear
caption: There are four frogs, and no two of them touch. The top score takes nine moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One orange is a long way from the rest. Keep a group waiting until it arrives."
