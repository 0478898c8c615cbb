game: survive
title: May this forest sink?
about: Only the forest is typed, so the referee has to ask about the rest of the island.
players: red, blue
turn: red
board:
  D5: forest, blue
dispute: sink D5
