game: oceans
title: I emptied Zone 1 with my card. May I play a second?
about: North's migration empties Zone 1 in the middle of the Playing Cards phase.
players: north, south
turn: north
step: cards
cambrian: no
reef: 4
zones: 6, 25, 25
scenarios: abundance, fertile
species:
  north: 4 fish, tentacled
dispute: migrate 7 zone1 reef, then evolve north1 inking
