game: aquatica
title: May I refuse Researcher's raise?
about: South would rather keep a depth of 2 power.
players: north, south
turn: north
south locations:
  - depths(2 power, empty)
dispute: "play researcher; south: pass"
