game: reef-rescue
title: May a fin turn a sixth tile?
about: Five tiles are up, and none is garbage.
players: north, south
turn: north
actions:
  north: beam, fin
ocean:
  A1: reef
  A2: reef
  A3: little 2
  A4: little 3
  A5: little 4
log:
  - fin A1
  - flip A2
  - flip A3
  - flip A4
  - flip A5
dispute: flip A6
