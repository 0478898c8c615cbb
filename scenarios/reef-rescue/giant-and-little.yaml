game: reef-rescue
title: A Gigantic Creature and a Little one at once?
about: North wants all three tiles of the beam.
players: north, south
turn: north
actions:
  north: beam, fin
ocean:
  B3: little 2
  B4: giant whale
  B5: giant whale
log:
  - beam B3 B4 B5
dispute: keep B3 B4 B5
