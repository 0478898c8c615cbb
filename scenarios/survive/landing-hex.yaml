game: survive
title: Is a swimmer on a landing hex safe?
about: The hex is painted as sand, and blue says that the shark cannot come there.
players: red, blue
turn: red
rolled: shark
board:
  B1: blue
  B2: shark
hands:
  blue: none
dispute: shark B2 B1
