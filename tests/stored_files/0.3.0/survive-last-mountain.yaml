game: survive
players: red, blue
turn: red
complete: yes
board:
  D4: mountain, red
log:
  - sink D4
  - reveal shark
