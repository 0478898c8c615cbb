game: reef-rescue
title: Does a fin keep Little Creatures?
about: North found no set, and wants the small tiles.
players: north, south
turn: north
actions:
  north: beam, fin
ocean:
  A1: little 4
  D2: little 3
log:
  - fin A1
  - flip D2
dispute: keep A1 D2
