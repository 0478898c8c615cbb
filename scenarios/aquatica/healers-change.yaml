game: aquatica
title: Is there change from Healer's coin?
about: A manta of 2 coins pays it, and north wants the other coin for Sealord.
players: north, south
turn: north
bottom row:
  - coins 2
north discards: sealord
north mantas: 2 coins
dispute: play healer; flip 2 coins; play sealord; buy bottom 1
