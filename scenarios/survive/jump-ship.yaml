game: survive
title: May a passenger jump out?
about: Blue controls the boat and is steering away from land, so red wants out.
players: red, blue
turn: red
board:
  B2: boat(red, 2 blue)
dispute: jump B2
