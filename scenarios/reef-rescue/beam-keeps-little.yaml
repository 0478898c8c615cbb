game: reef-rescue
title: Does a beam keep Little Creatures?
about: The guide names only the Gigantic Creatures and the reef before it breaks off.
players: north, south
turn: north
actions:
  north: beam, fin
ocean:
  B3: little 2
  B4: reef
  B5: little 4
log:
  - beam B3 B4 B5
dispute: keep B3 B5
