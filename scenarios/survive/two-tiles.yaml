game: survive
title: Two held tiles in one turn?
about: Red has saved up a dolphin and a wind.
players: red, blue
turn: red
step: tile
board:
  C3: red
  J2: boat(2 red)
hands:
  red: dolphin, wind
dispute: play dolphin C3 B1, play wind J2 K1
