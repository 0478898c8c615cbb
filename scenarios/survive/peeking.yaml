game: survive
title: May an owner check an explorer's value?
about: Red has forgotten which explorer is the six.
players: red, blue
turn: red
board:
  D4: beach, red
  D5: forest, red
dispute: peek D4
