game: oceans
title: Does a species die when it is eaten to nothing?
about: The attack takes its last population.
players: north, south
turn: north
step: feed
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north: 2 fish, apex predator
  south: 2 fish, tentacled
dispute: attack north1 south1
