game: oceans
title: May I migrate fewer than the card says?
about: The rulebook moves the full number, and the guide says up to.
players: north, south
turn: north
reef: 12
zones: 20, 25, 25
scenarios: none
dispute: migrate 9 zone1 reef 2
