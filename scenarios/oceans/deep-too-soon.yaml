game: oceans
title: May I migrate with a Deep card before the Cambrian Explosion?
about: It would not become a trait.
players: north, south
turn: north
cambrian: no
hands:
  north: tusks 3, speed 9
dispute: migrate tusks zone1 reef
