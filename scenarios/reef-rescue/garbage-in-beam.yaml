game: reef-rescue
title: Does garbage spoil a beam?
about: The beam shows a whole turtle and a Garbage Patch.
players: north, south
turn: north
actions:
  north: beam, fin
ocean:
  B2: garbage
  B3: giant turtle
  B4: giant turtle
log:
  - beam B2 B3 B4
dispute: keep B3 B4
