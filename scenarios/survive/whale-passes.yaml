game: survive
title: May a whale pass one boat to wreck another?
about: Red wants the whale to go under red's own boat.
players: red, blue
turn: red
rolled: whale
board:
  A1: whale
  A2: boat(red)
  A4: boat(3 blue)
dispute: whale A1 A2 A3 A4
