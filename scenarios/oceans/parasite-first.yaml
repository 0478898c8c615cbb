game: oceans
title: When does a Parasitic species leech?
about: North has played a card, and goes on to feed.
players: north, south
turn: north
step: cards
cards played: 1
cambrian: no
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north: 1 fish, parasitic left
  south:
    - 3 fish, transparent
    - 5 fish, inking
dispute: forage north1
