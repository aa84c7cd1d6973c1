format: 1
game: same
board: |
  O K O
  C K C
  C K T
  T K T
goal: clear
caption: A wall of kennels keeps three families apart. Bring them together.
success: With the wall gone, everyone met a partner.
mistakes:
  - moves: 0,1
    message: Its family was behind the wall.
  - moves: 2,0
    message: Take the wall down first.
