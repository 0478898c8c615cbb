game: reef-rescue
title: Does a dive keep a Gigantic Creature?
about: No source says what this action keeps.
players: north, south
turn: north
actions:
  north: beam, dive
ocean:
  A1: giant ray
  D2: giant ray
log:
  - dive A1
  - flip D2
dispute: keep A1 D2
