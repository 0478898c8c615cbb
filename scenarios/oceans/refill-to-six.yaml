game: oceans
title: How many cards do I draw?
about: North holds three, and some summaries say to stop at four.
players: north, south
turn: north
step: draw
hands:
  north: inking, speed, tentacled
dispute: draw
