game: reef-rescue
title: Is a found creature safe from garbage?
about: North had both halves, turned one more tile, and still wants the whale.
players: north, south
turn: north
actions:
  north: beam, fin
ocean:
  A1: giant whale
  C3: garbage
  E8: giant whale
log:
  - fin A1
  - flip E8
  - flip C3
dispute: keep A1 E8
