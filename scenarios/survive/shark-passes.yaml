game: survive
title: May a shark pass one swimmer to take two?
about: Red's own swimmer lies between the shark and blue's pair.
players: red, blue
turn: red
rolled: shark
board:
  C2: shark
  C3: red
  C4: 2 blue
dispute: shark C2 C3 C4
