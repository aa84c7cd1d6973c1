format: 1
game: swap
board: |
  C O F C K
  F K F T F
  F F T F @
  C C F O C
rules: [gravity, rewards]
steps: 5
seed: 49
goal: {junctions: 1}
caption: Make an L of frogs.
success: The junction left a bomb. If you have a step left, set it off.
