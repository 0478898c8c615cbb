game: survive
title: Who sails a shared boat?
about: It is red's turn and red has an explorer aboard, so red wants to sail.
players: red, blue
turn: red
board:
  C4: boat(red, blue, blue)
  C5: shark
  D4: beach, red
  D5: forest
dispute: sail C4 C5
