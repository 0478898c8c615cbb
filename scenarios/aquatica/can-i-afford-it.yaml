game: aquatica
title: Can I afford this conquest?
about: North has flipped one manta, and reaches for a location of the top row.
players: north, south
turn: north
top row:
  - power 7
north mantas: 1 power, 1 coin
north locations:
  - depths(2 power, raise 1)
dispute: play legionnaire; flip 1 power; conquer top 1
