game: aquatica
title: Two depths of one location for one price?
about: Both show power, one below the other.
players: north, south
turn: north
bottom row:
  - power 7
north locations:
  - depths(2 power, 2 power)
dispute: play legionnaire; exploit 1; exploit 1
