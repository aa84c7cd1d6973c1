format: 1
game: same
board: |
  C T C K
  T C O O
  C T C O
goal: {group: 3}
caption: Five chicks make an X, but is it a group? Try them. Then find the real one.
success: The oranges share sides. The chicks only met at their corners.
