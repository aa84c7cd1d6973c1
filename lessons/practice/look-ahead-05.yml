# Difficulty 8.75: random play wins 1 game in 108.0.
format: 1
game: same
board: |
  K T O F K
  K F T O F
  O C C C F
  F T T C O
goal: clear
caption: One kennel is cut off from the other two. The top score takes seven moves.
show: [score, counters]
puzzle:
  idea: look-ahead
  hint: "At one point only the tulips are safe, and the other moves fail much later."
