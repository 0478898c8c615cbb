game: aquatica
title: May I claim a goal in the middle of my card?
about: Wave-Teller scores two locations, and the first is north's third.
players: north, south
turn: north
north locations:
  - risen
  - risen
north scored: 4, 2
dispute: play wave-teller; score 1; claim three-scored
