game: reef-rescue
title: May a peeked tile go into a gap?
about: North wants to move a tile to the empty corner.
players: north, south
turn: north
actions:
  north: peek, fin
gaps: A1
log:
  - peek A3 B2 D7
dispute: put B2 A3 A1
