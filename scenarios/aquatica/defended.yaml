game: aquatica
title: May I buy the location that I defend?
about: North's own manta is on it.
players: north, south
turn: north
modules: reefs
top row:
  - coins 1, defended by north
dispute: play sealord; buy top 1
