game: oceans
title: May I feed when it will overfill my board?
about: The attack is for five, and there is room for two.
players: north, south
turn: north
step: feed
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north: 8 fish, apex predator, speed
  south: 6 fish, tentacled
dispute: attack north1 south1
