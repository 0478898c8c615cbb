game: aquatica
title: May I slide past a depth and waste it?
about: North pays with two depths where one would do, to get nearer to scoring.
players: north, south
turn: north
bottom row:
  - coins 2
north locations:
  - depths(2 coins, empty)
  - depths(2 coins, empty)
dispute: play sealord; exploit 1; exploit 2; buy bottom 1
