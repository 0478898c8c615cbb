game: survive
title: May a boat start in the lagoon?
about: The middle hex is sea and touches tiles.
players: red, blue
turn: red
step: setup
board:
  G5: beach, red
  G6: serpent
dispute: place boat G6
