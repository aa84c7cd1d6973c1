# Difficulty 3.17: random play wins 1 game in 9.0.
format: 1
game: same
board: |
  . . . T . O
  . . . C . F
  C C C T O T
  C O C F F T
  C O T O F T
  C O F O F T
goal: clear
caption: Seven chicks are ready to take. Should you? The top score takes six moves.
show: [score, counters]
puzzle:
  idea: lone-tile
  hint: "One orange is a long way from the rest. Keep a group waiting until it arrives."
