format: 1
game: same
board: |
  F K T F T
  O O K T T
  K F F T T
goal: clear
solution: 0,1 1,0 2,1 0,0 0,0
steps:
  - say: There are three groups, and each would rescue a lone tile. Only one passes the checks.
    expect: 0,1
    wrong:
      3,0: That leaves just one tulip, which is a dead end.
      1,0: That leaves a new lone tile. One orange falls away from the other.
  - say: The two kennels have met. Now look for the next rescue, and check it.
    expect: 1,0
  - say: Carry on in the same way.
success: Cleared, with three checks and no counting.
