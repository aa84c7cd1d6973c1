format: 1
game: same
deal: {rows: 5, columns: 8, seed: 12}
goal: free
caption: >
  Press New deal a few times and watch the counts under the board. These deals are pure
  luck, so the one you play may be impossible.
show: [counters]
