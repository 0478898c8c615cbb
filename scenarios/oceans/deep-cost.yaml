game: oceans
title: Can I afford this Deep trait?
about: The referee does not know what a Deep card costs.
players: north, south
turn: north
cambrian: yes
score:
  north: 3
species:
  north: 2 fish, speed
dispute: evolve north1 tusks
