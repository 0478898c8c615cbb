game: aquatica
title: What does this tribe cost me?
about: South has recruited it already.
players: north, south
turn: north
modules: tribes
tribes:
  spirit hunters: cost 3, south
north mantas: 2 coins, 1 power
north scored: 2, 6
dispute: play diplomatic crab; flip 2 coins; recruit spirit hunters
