game: oceans
title: Can an attack of 3 get through?
about: Zone 1 is empty, and its Scenario is not typed.
players: north, south
turn: north
step: feed
reef: 12
zones: 0, 25, 25
species:
  north: 2 fish, apex predator
  south: 6 fish, speed
dispute: attack north1 south1
