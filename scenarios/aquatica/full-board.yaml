game: aquatica
title: Is there room for a sixth location?
about: North has five, and ten mantas.
players: north, south
turn: north
characters: researcher, meg, diplomatic crab, sneaky eel, healer, researcher
top row:
  - shark bay, power 7, coins 3, points 7, depths(1 power, empty, 1 power), manta(2 power)
bottom row:
  - sunken ships, power 3, coins 2, points 3, depths(1 coin, take back), no manta
goals:
  two-wild: south
boards:
  north:
    hand: legionnaire, sealord, diplomatic crab, matrona
    discards: sea horse, wave-teller
    mantas: 1 power, 1 power, 1 coin, 2 coins, wild 2 power, wild 1 coin, wild raise 1, wild 2 coins, wild 1 power, wild 2 power for shark bay
    locations:
      - ocean volcanoes, points 4, depths(2 power, raise 1), no manta
      - shark bay, points 2, depths(raise 2, 1 coin), no manta
      - sunken ships, points 6, depths(2 coins, empty, 1 power), manta(2 coins)
      - shark bay, points 3, risen
      - decayed civilizations, points 5, depths(score, 1 coin), no manta
    scored: 4, 7
dispute: play legionnaire; conquer bottom 1
