game: aquatica
title: Does a free recruit meet the 5-coin goal?
about: North takes the dearest character with a depth's effect.
players: north, south
turn: north
characters: researcher, meg, diplomatic crab, sneaky eel, researcher, healer
goals:
  recruit-five: none
north locations:
  - depths(free recruit, empty)
dispute: exploit 1; recruit healer; claim recruit-five
