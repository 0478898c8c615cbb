game: survive
title: May wind blow a boat past a serpent?
about: The serpent guards the way to the landing hex.
players: red, blue
turn: red
board:
  B4: boat(3 red)
  B2: serpent
hands:
  red: wind
dispute: play wind B4 B3 B2 B1
