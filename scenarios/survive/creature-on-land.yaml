game: survive
title: May a shark cut across the island?
about: Blue swims where a tile has sunk, one beach away from the shark.
players: red, blue
turn: red
rolled: shark
board:
  C4: shark
  D4: beach
  E5: sea, blue
dispute: shark C4 E5
