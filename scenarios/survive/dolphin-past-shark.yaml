game: survive
title: May a dolphin carry a swimmer past a shark?
about: The shark lies on the straight line to the landing hex.
players: red, blue
turn: red
board:
  C4: red
  C3: shark
hands:
  red: dolphin
dispute: play dolphin C4 C3 C2 C1
