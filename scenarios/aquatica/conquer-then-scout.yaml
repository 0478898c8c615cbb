game: aquatica
title: May Sea Horse conquer and then scout?
about: North wants the cheap location before the rows change.
players: north, south
turn: north
bottom row:
  - power 1
dispute: play sea horse; conquer bottom 1; scout
