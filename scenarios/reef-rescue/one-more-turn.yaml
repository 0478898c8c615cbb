game: reef-rescue
title: Does the start player get a last turn?
about: South, the last player, has just brought the Ocean down to ten tiles.
players: north, south
turn: south
actions:
  north: beam, fin
  south: beam, fin
gaps: A1 to C8, D1 to D5
ocean:
  E8: little 3
log:
  - beam E8
  - keep E8
dispute: beam E1 E2
