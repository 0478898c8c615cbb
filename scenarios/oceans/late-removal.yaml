game: oceans
title: May I drop a trait just before aging?
about: North would shed Schooling to age one less.
players: north, south
turn: north
step: age
cambrian: no
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north: 1 fish, schooling, speed
dispute: remove north1 schooling
