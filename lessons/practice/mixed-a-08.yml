# Difficulty 4.5: random play wins 1 game in 8.0.
format: 1
game: same
board: |
  O . . . F
  K F K F T
  K K T T T
  O F T K O
goal: clear
caption: There are four frogs, and no two of them touch. The top score takes six moves.
show: [score, counters]
puzzle:
  idea: sliding
  hint: "A whole column keeps some oranges apart. Empty it, and they slide together."
