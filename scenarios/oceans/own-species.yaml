game: oceans
title: May I attack my own species?
about: North would feed one species on another.
players: north, south
turn: north
step: feed
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north:
    - 0 fish, apex predator
    - 9 fish, filter feeder
  south: 5 fish, inking
dispute: attack north1 north2
