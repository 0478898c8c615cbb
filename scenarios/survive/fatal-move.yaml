game: survive
title: May a boat sail into a serpent?
about: Red shares control, and would lose one explorer to sink blue's and green's.
players: red, blue, green
turn: red
board:
  C4: boat(red, blue, green)
  C5: serpent
dispute: sail C4 C5
