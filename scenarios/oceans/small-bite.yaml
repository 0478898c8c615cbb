game: oceans
title: May I take less, to stay off the fishbone?
about: The full attack would overpopulate north1.
players: north, south
turn: north
step: feed
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north: 7 fish, apex predator
  south: 6 fish, tentacled
dispute: attack north1 south1 2
