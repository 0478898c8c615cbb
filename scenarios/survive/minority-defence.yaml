game: survive
title: May any passenger repel a whale?
about: Green is aboard and holds the tile, but blue controls the boat.
players: red, blue, green
turn: red
rolled: whale
board:
  C4: whale
  C5: boat(2 blue, green)
hands:
  green: repel whale
dispute: "whale C4 C5; green: repel"
