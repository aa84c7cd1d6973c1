# The board is `lasttile deal --seed 50`, and the line and notes are from `lasttile explain`.
format: 1
game: same
board: |
  F K F K C C F O T K K F T F T C K F F
  C F K K F C T C T O T T K T K T O T O
  K K F K O C C C K F C T O T K C C T O
  O K C F K F O F T T T O O O C F T K O
  O F O K K C K O F T O F F T O C K T T
  C C T K O O F T F F O F O K T F O F T
  T O K F K O F F K K F O F K F K F C T
  O K F F O C T O K O C F C C C T O K F
  C C T O K C K T O T O T C C C T T F O
goal: clear
caption: You have left the game. Play on as you like, or rejoin it where you left.
show: [counters]
success: Cleared, one rescue at a time.
solution: >
  15,0 15,1 16,0 16,2 0,6 0,4 0,5 2,1 1,1 2,0 2,0 11,3 10,3 4,1 5,3 17,3 18,2 17,2 0,1 4,5 1,2 5,0
  4,0 6,3 6,2 6,1 5,0 3,0 0,0 2,0 1,0 0,0 5,3 1,1 2,2 5,0 6,0 5,1 6,0 5,0 5,0 4,0 3,3 4,1 4,0 3,1
  2,1 2,0 1,0 0,0
notes:
  - after: 0
    text: >
      That frog is alone. Take the 3 tulips under it, and it falls beside its partner. Then take
      the frogs.
    mark: 15,3
    arrow: 15,3 16,2
  - after: 2
    text: >
      That chick is alone. Take the 2 oranges under its partner, and its partner falls beside it.
      Then take the chicks.
    mark: 17,2
    arrow: 17,2 16,4
  - after: 4
    text: >
      That frog is alone. Take the 3 kennels under it, then the 2 oranges under it, and it falls
      beside its partner. Then take the frogs.
    mark: 0,8
    arrow: 0,8 1,7
  - after: 7
    text: >
      That kennel is alone. Take the 3 frogs under its partner, and its partner falls beside it.
      Then take the kennels.
    mark: 1,1
    arrow: 1,1 2,2
  - after: 9
    text: >
      That orange is alone. Take the 2 tulips under it, and it falls beside its partner. Then take
      the oranges.
    mark: 2,2
    arrow: 2,2 3,0
  - after: 11
    text: >
      That orange is alone. Take the 3 frogs between it and its partner, and its partner lands on
      it. Then take the oranges.
    mark: 11,2
    arrow: 11,2 11,5
  - after: 13
    text: >
      That frog is alone. Take the 4 oranges under it, and it falls beside its partner. Then take
      the frogs.
    mark: 5,5
    arrow: 5,5 6,3
  - after: 15
    text: >
      That frog is alone. Take the 4 tulips under its partner, then the 3 oranges under its
      partner, and its partner falls beside it. Then take the frogs.
    mark: 17,2
    arrow: 17,2 18,8
  - after: 18
    text: >
      That kennel is alone. Take the 2 oranges under it, then the 8 chicks to its right, and it
      falls beside its partner. Then take the kennels.
    mark: 1,3
    arrow: 1,3 2,2
  - after: 21
    text: >
      That orange is alone. Take the 2 tulips under its partner, and its partner falls beside it.
      Then take the oranges.
    mark: 4,0
    arrow: 4,0 5,1
  - after: 23
    text: >
      That orange is alone. Take the 2 chicks between it and its partner, then the 4 frogs between
      it and its partner, and its partner lands on it. Then take the oranges.
    mark: 6,1
    arrow: 6,1 6,5
  - after: 26
    text: >
      That frog is alone. Take the 2 tulips under it, and it falls beside its partner. Then take
      the frogs.
    mark: 5,1
    arrow: 5,1 4,0
  - after: 28
    text: >
      That tulip is alone. Take the 4 chicks between it and its partner, then the 2 kennels under
      its partner, then the 2 frogs between it and its partner, and the two slide together. Then
      take the tulips.
    mark: 0,1
    arrow: 0,1 3,2
  - after: 32
    text: >
      That tulip is alone. Take the 3 kennels under its partner, and its partner falls beside it.
      Then take the tulips.
    mark: 7,3
    arrow: 7,3 6,5
  - after: 34
    text: >
      That chick is alone. Take the 8 frogs between it and its partner, and it lands on its
      partner. Then take the chicks.
    mark: 8,3
    arrow: 8,3 8,1
  - after: 36
    text: >
      That chick is alone. Take the 2 kennels under its partner, and its partner falls beside it.
      Then take the chicks.
    mark: 5,1
    arrow: 5,1 6,2
  - after: 38
    text: >
      That orange is alone. Take the 2 tulips between it and its partner, and the two slide
      together. Then take the oranges.
    mark: 5,0
    arrow: 5,0 7,1
  - after: 40
    text: >
      That tulip is alone. Take the 3 kennels under its partner, and its partner falls beside it.
      Then take the tulips.
    mark: 4,0
    arrow: 4,0 5,2
  - after: 42
    text: >
      That frog is alone. Take the 3 tulips between it and its partner, then the 2 kennels between
      it and its partner, and its partner lands on it. Then take the frogs.
    mark: 4,0
    arrow: 4,0 4,5
  - after: 45
    text: >
      That kennel is alone. Take the 2 chicks under its partner, and its partner falls beside it.
      Then take the kennels.
    mark: 2,1
    arrow: 2,1 3,3
  - after: 47
    text: >
      That kennel is alone. Take the 4 oranges under its partner, and its partner falls beside it.
      Then take the kennels.
    mark: 1,0
    arrow: 1,0 2,2
  - after: 49
    text: >
      No tile is alone. Take the 2 chicks.
