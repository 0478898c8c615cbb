game: oceans
title: Is a school of five safe?
about: Two sources give different numbers for Schooling.
players: north, south
turn: north
step: feed
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north: 2 fish, apex predator
  south: 5 fish, schooling
dispute: attack north1 south1
