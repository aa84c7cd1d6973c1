# Difficulty 10.43: random play wins 1 game in 122.1.
format: 1
game: same
board: |
  . . . . . . . O
  . F F F F C . K
  T F F C K F O K
  C T F F O T C K
  F F F O O T T K
  C C F O O T O K
  C C F F O K K K
  C C C O O K K K
goal: clear
caption: Fourteen frogs are ready to take. Should you? The top score takes eight moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One frog is a long way from the rest. Keep a group waiting until it arrives."
