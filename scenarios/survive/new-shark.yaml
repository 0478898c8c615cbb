game: survive
title: May a shark from a tile be repelled?
about: Blue holds the defence, and red has just turned up a shark under blue's explorer.
players: red, blue
turn: red
board:
  D4: beach, blue
hands:
  blue: repel shark
dispute: "sink D4; reveal shark; blue: repel"
