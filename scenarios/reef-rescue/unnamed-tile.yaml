game: reef-rescue
title: May the fin go on?
about: Nobody has told the referee what the first tile shows.
players: north, south
turn: north
actions:
  north: beam, fin
gaps: none
log:
  - fin B2
dispute: flip B3
