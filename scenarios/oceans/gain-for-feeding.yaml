game: oceans
title: Does a gain count as my feeding?
about: North's Symbiotic gained on south's turn, and north would skip feeding.
players: north, south
turn: north
step: feed
cambrian: no
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north: 3 fish, symbiotic right
  south: 4 fish
dispute: age
