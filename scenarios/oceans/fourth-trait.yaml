game: oceans
title: Does Speed make room for itself?
about: North1 already has three traits.
players: north, south
turn: north
species:
  north: 4 fish, inking, schooling, tentacled
dispute: evolve north1 speed
