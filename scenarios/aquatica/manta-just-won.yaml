game: aquatica
title: May a manta that I have just won help to pay?
about: The last depth of slot 1 wins it, in the middle of the payment.
players: north, south
turn: north
bottom row:
  - power 6
north mantas: 1 coin
north locations:
  - depths(1 power), manta(2 power)
dispute: play legionnaire; exploit 1; flip 2 power; conquer bottom 1
