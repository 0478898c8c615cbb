game: aquatica
title: May a location score itself?
about: Its last depth is a treasure chest.
players: north, south
turn: north
north locations:
  - depths(score), no manta
  - risen
dispute: exploit 1; score 1
