game: aquatica
title: Is the top row cheaper with reefs?
about: North counts on the base game's discount.
players: north, south
turn: north
modules: reefs
top row:
  - power 4
north mantas: 1 coin
dispute: play legionnaire; conquer top 1
