game: oceans
title: Can a Transparent species be attacked?
about: It turns on the Reef, which nobody has typed.
players: north, south
turn: north
step: feed
species:
  north: 2 fish, apex predator
  south: 4 fish, transparent
dispute: attack north1 south1
