game: oceans
title: Which Whale Cleaners gain?
about: Three are on the table, and two of them are on the same side.
players: north, south
turn: north
step: feed
reef: 12
zones: 20, 25, 25
scenarios: none
species:
  north:
    - 2 fish, whale cleaner
    - 2 fish, whale cleaner
    - 1 fish, filter feeder
  south:
    - 3 fish, inking
    - 0 fish, whale cleaner
dispute: forage north3
