game: oceans
title: Who gets what after this attack?
about: One attack sets off three traits, empties Zone 1 and overfills a board.
players: north, east, south
turn: north
step: feed
cambrian: no
reef: 9
zones: 3, 25, 25
scenarios: asteroid impact, abundance
species:
  north:
    - 1 fish, shark cleaner
    - 7 fish, apex predator, speed
  east:
    - 8 fish, speed
    - 2 fish, bottom feeder left
  south:
    - 4 fish, symbiotic left, shark cleaner
dispute: attack north2 east1, then overflow reef
