game: reef-rescue
title: Do any two halves make a creature?
about: North has turned up half of a whale and half of a turtle.
players: north, south
turn: north
actions:
  north: beam, fin
ocean:
  B3: giant whale
  B4: giant turtle
log:
  - beam B3 B4
dispute: keep B3 B4
