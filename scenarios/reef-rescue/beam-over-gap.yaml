game: reef-rescue
title: May a beam cross a gap?
about: The tile between the two has been rescued.
players: north, south
turn: north
actions:
  north: beam, fin
gaps: B4
dispute: beam B3 B5
