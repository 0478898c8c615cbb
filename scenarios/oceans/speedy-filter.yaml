game: oceans
title: Can a Filter Feeder with Speed attack?
about: One card gives attack 2, and the other says that it cannot.
players: north, south
turn: north
step: feed
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north: 2 fish, filter feeder, speed
  south: 6 fish, tentacled
dispute: attack north1 south1
