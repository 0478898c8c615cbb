game: aquatica
title: Can my king buy this?
about: The referee does not know what this king does.
players: north, south
turn: north
bottom row:
  - coins 3
dispute: play sol the great; buy bottom 1
