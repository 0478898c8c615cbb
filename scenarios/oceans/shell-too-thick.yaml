game: oceans
title: May I attack for nothing, just to set off my Bottom Feeder?
about: The shell saves all that the attack would take.
players: north, south
turn: north
step: feed
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north:
    - 2 fish, apex predator
    - 0 fish, bottom feeder right
  south: 6 fish, inking
dispute: attack north1 south1
