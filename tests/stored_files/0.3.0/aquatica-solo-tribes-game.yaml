game: aquatica
players: north
modules: cold waters, tribes
complete: yes
cards: practice
turn: north
step: before
characters: researcher, wreck diver, sneaky eel, diplomatic crab, gale caller, healer
bottom row:
  - shark bay, power 2, coins 1, points 1, depths(1 coin), no manta
  - decayed civilizations, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - decayed civilizations, power 3, coins 2, points 2, risen, manta(1 coin)
  - shark bay, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - frosty depths, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for frosty depths)
  - frosty depths, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
tribes:
  net menders: none
  spine guard: none
  current riders: none
  cave singers: none
  ink circle: none
  spear lodge: none
  silt walkers: none
  fin council: none
boards:
  north:
    hand: sea horse, sealord, matrona, legionnaire, wave teller, kelp herald, queen of shoals
    discards: none
    mantas: 1 power, 1 power, 1 coin, 2 coins
    scored: none
    king: 1
character deck: meg, rime trader, ray whisperer, brine archivist, narwhal envoy, pearl broker, floe warden, tide marshal, driftwood scribe
location deck:
  - frosty depths, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - sunken ships, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for sunken ships)
  - ocean volcanoes, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for ocean volcanoes)
  - ocean volcanoes, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - ocean volcanoes, power 2, coins 1, points 1, depths(1 coin), no manta
  - decayed civilizations, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - ocean volcanoes, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - shark bay, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for shark bay)
  - frosty depths, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - ocean volcanoes, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - shark bay, power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - sunken ships, power 2, coins 1, points 1, depths(1 coin), no manta
  - ocean volcanoes, power 3, coins 2, points 2, risen, manta(1 coin)
  - shark bay, power 3, coins 2, points 2, risen, manta(1 coin)
  - sunken ships, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - sunken ships, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - frosty depths, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - sunken ships, power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power)
  - frosty depths, power 3, coins 2, points 2, risen, manta(1 coin)
  - shark bay, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - decayed civilizations, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for decayed civilizations)
  - sunken ships, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - shark bay, power 4, coins 2, points 3, depths(2 power for shark bay, score 1), manta(1 power)
  - ocean volcanoes, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - decayed civilizations, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - frosty depths, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - decayed civilizations, power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power)
  - sunken ships, power 3, coins 2, points 2, risen, manta(1 coin)
  - shark bay, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - sunken ships, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - frosty depths, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - decayed civilizations, power 4, coins 2, points 4, depths(empty, 2 power), no manta
log:
  - play legionnaire
  - conquer bottom 3
  - end
  - play matrona
  - end
  - play wave teller
  - score 1
  - end
  - play sea horse
  - flip 1 power
  - conquer bottom 1
  - end
  - play sealord
  - exploit 1
  - flip 2 coins
  - buy bottom 5
  - end
  - play legionnaire
  - exploit 2
  - conquer bottom 2
  - exploit 3
  - raise 2 by 2
  - end
  - play kelp herald
  - exploit 3
  - recruit spine guard with 1 power ready
  - end
  - play queen of shoals
  - use spine guard
  - conquer bottom 6
  - exploit 3
  - copy 4 depth 2
  - raise 4 by 2
  - end
  - play matrona
  - end
  - play legionnaire
  - pass
  - end
  - play wave teller
  - score 1
  - score 3
  - end
  - play matrona
  - end
  - play sealord
  - flip 2 coins
  - flip wild 1 coin
  - flip 1 coin
  - buy bottom 4
  - end
  - play matrona
  - end
  - play wave teller
  - raise 2 by 1
  - raise 1 by 1
  - end
