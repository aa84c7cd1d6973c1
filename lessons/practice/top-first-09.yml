# Difficulty 5.35: random play wins 1 game in 5.1.
format: 1
game: same
board: |
  T C T C K
  K K C F K
  C T K K F
  T F F C C
goal: clear
caption: There are four tulips, and no two of them touch. The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: top-first
  hint: "A move lower down would break up a group of kennels. Take the upper group first."
