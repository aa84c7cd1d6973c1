format: 1
game: same
board: |
  F F F F C T T
  O K K K C C T
  O K F K T C C
  O K K K T T C
goal: {kind: kennel}
caption: >
  Find a straight row, an L, a zigzag and a ring. Point at a group, or press and hold it, to
  light it up. Then take the ring.
success: A ring is one group, and what was inside it stays behind.
