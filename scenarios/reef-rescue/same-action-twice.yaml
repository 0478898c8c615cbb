game: reef-rescue
title: The same action two turns running?
about: North used the beam last turn.
players: north, south
turn: north
actions:
  north: beam, fin
  south: peek, fin
ocean:
  A1: reef
log:
  - beam A1
  - stop
  - fin A1
  - stop
dispute: beam C1 C2 C3
