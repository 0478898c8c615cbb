game: oceans
title: May I forage from an Ocean zone when the Reef is empty?
about: Only a card allows that.
players: north, south
turn: north
step: feed
reef: 0
zones: 20, 25, 25
species:
  north: 2 fish, filter feeder
dispute: forage north1 zone1
