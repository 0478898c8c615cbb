game: survive
title: Does a whirlpool take explorers off the next tile?
about: It opens beside a boat and beside a forest.
players: red, blue
turn: red
board:
  C4: boat(red, blue)
  D4: forest
  D5: forest, 2 blue
other beaches: no
dispute: sink D4, reveal whirlpool
