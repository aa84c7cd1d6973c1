# Difficulty 1.78: random play wins 1 game in 3.4.
format: 1
game: same
board: |
  O C C K K K C C O O
goal: clear
caption: One orange is cut off from the other two. The top score takes three moves.
show: [score, counters]
puzzle:
  idea: one-line
  hint: "Work from the inside out: take what lies between the chicks."
