game: oceans
title: May I take both cards in the Gene Pool?
about: North has drawn nothing else on this turn.
players: north, south
turn: north
step: draw
gene pool: tusks, tiny
dispute: take tusks, then take tiny
