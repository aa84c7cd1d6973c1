# Difficulty 2.82: random play wins 1 game in 7.1.
format: 1
game: same
board: |
  . C C F K
  K C T F K
  F F T T K
goal: clear
caption: One kennel is cut off from the other three. The top score takes four moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some frogs apart. Empty it, and they slide together."
