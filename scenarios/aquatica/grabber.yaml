game: aquatica
title: How far does The Grabber's power go?
about: No source gives its number.
players: north, south
turn: north
bottom row:
  - power 3
  - power 3
dispute: play the grabber; conquer bottom 1
