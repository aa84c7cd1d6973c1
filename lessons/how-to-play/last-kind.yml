format: 1
game: same
board: |
  C C K K K
  C C K K C
  C C C C C
  K C K C K
goal: clear
caption: >
  The kennels are scattered over four places. Take the chicks and see what becomes of them.
success: Whichever kind you leave for last ends up in one piece.
solution: 0,1 0,0
