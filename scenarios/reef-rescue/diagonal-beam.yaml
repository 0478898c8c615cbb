game: reef-rescue
title: May a beam run diagonally?
about: The guide says in a row, and north reads that as any straight line.
players: north, south
turn: north
actions:
  north: beam, fin
gaps: none
dispute: beam A3 B4 C5
