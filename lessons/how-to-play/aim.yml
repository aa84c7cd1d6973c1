format: 1
game: same
board: |
  F F O O
  C F O C
  C C C C
goal: clear
caption: >
  Tap the frogs, the oranges and the chicks, in any order you like. You can’t go wrong here.
success: That is the whole game. The rest is choosing a good order.
