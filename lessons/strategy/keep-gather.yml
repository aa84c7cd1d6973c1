format: 1
game: same
board: |
  . K O K C
  C K K F K
  O K F F F
goal: {score: 1520}
caption: Four kennels are ready, but there are six on the board. Get them all at once.
show: [score, counters]
success: Six at once made +22. A four and a pair would have made only ten.
mistakes:
  - moves: 1,0
    message: Those four had to wait for the other two.
claims:
  - best_score: 1520
