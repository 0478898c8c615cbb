game: reef-rescue
title: May a beam turn a corner?
about: The three tiles touch, but not in a line.
players: north, south
turn: north
actions:
  north: beam, fin
gaps: none
dispute: beam B3 B4 C4
