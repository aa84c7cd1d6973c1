format: 1
game: same
board: |
  . . O .
  O O T O
  T C C O
  T T C O
goal: clear
steps:
  - say: >
      The circled tulip is alone. Its nearest friends are at the bottom left, and chicks lie
      between. Take the chicks.
    mark: 2,2
    arrow: 2,2 2,0
    expect: 1,1
    wrong:
      0,0: It needed those tulips.
  - say: It is safe. Now this orange. Where are its friends, and what lies between?
    mark: 0,2
    expect: 0,0
    wrong:
      1,1: Those were its only friends. Take what it stands on.
  - say: No lone tile is left. Finish.
show: [counters]
success: The group waited, and the lone tile came to it.
