game: reef-rescue
title: May a beam run down a column?
about: South says that a row means across.
players: north, south
turn: north
actions:
  north: beam, fin
gaps: none
dispute: beam A3 B3 C3
