game: survive
title: "Four swimmers and a new boat: who gets in?"
about: Red sinks the tile, and leaves one of blue's in the water.
players: red, blue
turn: red
board:
  D4: beach, 2 red, 2 blue
dispute: sink D4, reveal boat, rescue red red blue
