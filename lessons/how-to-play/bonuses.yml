format: 1
game: same
board: |
  O T T T F
  O K K C C
  F K K K K
goal: clear
caption: Each of your moves can finish off a kind. Watch the bonus double each time.
show: [score, counters]
success: Five kinds, five bonuses, and the last was +1,600. You end on {score}.
