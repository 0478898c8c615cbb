game: survive
title: Must an enclosed beach sink before a forest?
about: The last beach is ringed by forest, so red reaches for a forest on the coast.
players: red, blue
turn: red
step: sink
board:
  E5: beach, red
  D4: forest
  D5: forest
  E4: forest
  E6: forest
  F5: forest
  F6: forest
other beaches: no
dispute: sink D4
