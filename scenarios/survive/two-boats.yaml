game: survive
title: May two boats share a hex?
about: Red wants to sail through the hex where blue's boat lies.
players: red, blue
turn: red
board:
  C4: boat(2 red)
  C5: boat(blue)
dispute: sail C4 C5
