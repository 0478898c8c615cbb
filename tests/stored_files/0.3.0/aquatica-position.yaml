game: aquatica
players: north, east, south
modules: cold waters, tribes, reefs
complete: yes
cards: practice
turn: north
step: after
used: sand sifters
characters: diplomatic crab, pearl broker, wreck diver, ray whisperer, floe warden, sneaky eel
reef row: on seed raise up to 3, on exploit 1 coral, on exploit 1 more, on turn score 1, on exploit 1 more, on neighbour seed if cheap
top row:
  - shark bay, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for shark bay), defended by south(fifth)
  - shark bay, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1), defended by east(1 power)
bottom row:
  - empty
  - shark bay, power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power), defended by north(1 power)
tribes:
  cave singers: south
  sand sifters: north
  net menders: south
  current riders: none
  spear lodge: none
  shelf builders: none
  silt walkers: none
  fin council: none
coral supply: 38
boards:
  north:
    hand: sea horse, kelp herald, matrona
    discards: legionnaire, wave teller, polyp keeper, sealord
    mantas: 1 coin tired, 2 coins tired, fifth tired
    scored:
      - sunken ships, power 3, coins 2, points 3, risen, no manta
      - frosty depths, power 2, coins 1, points 1, risen, no manta
    locations:
      - empty
      - empty
      - sunken ships, power 6, coins 4, points 6, depths(2 power, empty, 1 coin), manta(2 power)
    king: 1
  east:
    hand: kelp herald, queen of trenches, wave teller, matrona, meg, tide marshal
    discards: polyp keeper, sea horse, legionnaire, gale caller, sealord, shell mason, brine archivist
    mantas: 1 power tired, 1 coin, 2 coins tired, fifth tired, wild 1 power tired, wild 1 coin tired
    scored:
      - shark bay, power 4, coins 2, points 3, risen, manta(1 power)
      - shark bay, power 4, coins 3, points 4, risen, no manta
      - sunken ships, power 2, coins 1, points 1, risen, no manta
      - ocean volcanoes, power 3, coins 2, points 2, risen, manta(1 coin)
    locations:
      - empty, reef(on turn score 1)
      - empty
      - empty, reef(on exploit 1 more)
      - empty, reef(on exploit 1 coral), reef(on neighbour seed if cheap)
      - frosty depths, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta, reef(on enter raise fully), reef(on seed raise up to 3), reef(on turn score 1)
    coral: 2
    king: 2
  south:
    hand: legionnaire, kelp herald, wave teller, matrona, sealord, polyp keeper
    discards: sea horse, queen of tides
    mantas: 1 power tired, 1 power tired, wild 2 power tired
    scored:
      - ocean volcanoes, power 6, coins 4, points 6, risen, manta(2 power)
    king: 3
character deck: researcher, lagoon gardener, rime trader, moray reaper, barnacle banker, narwhal envoy, healer, floe warden, healer, meg, brine archivist, lagoon gardener, moray reaper, driftwood scribe, shell mason, ray whisperer, pearl broker
reef deck: on exploit 1 coral, on exploit 1 more, on neighbour seed if cheap, on turn score 1, on seed raise up to 3, on exploit 1 coral, on exploit 1 more, on neighbour seed if cheap, on enter raise fully
location deck:
  - shark bay, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - shark bay, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - shark bay, power 2, coins 1, points 1, depths(1 coin), no manta
  - decayed civilizations, power 4, coins 2, points 3, depths(2 power for decayed civilizations, score 1), manta(1 power)
  - shark bay, power 5, coins 3, points 4, depths(1 power, 1 coral, raise up to 3), manta(1 coral)
  - decayed civilizations, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - ocean volcanoes, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - frosty depths, power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - frosty depths, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - shark bay, power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - ocean volcanoes, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - frosty depths, power 3, coins 2, points 2, depths(1 coral, 1 coin), no manta
  - sunken ships, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - frosty depths, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - sunken ships, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - sunken ships, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - decayed civilizations, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - ocean volcanoes, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - sunken ships, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - sunken ships, power 5, coins 3, points 4, depths(1 power, 1 coral, raise up to 3), manta(1 coral)
  - ocean volcanoes, power 2, coins 1, points 1, depths(1 coin), no manta
  - sunken ships, power 4, coins 2, points 3, depths(2 power for sunken ships, score 1), manta(1 power)
  - frosty depths, power 3, coins 2, points 2, risen, manta(1 coin)
  - frosty depths, power 4, coins 2, points 3, depths(2 power for frosty depths, score 1), manta(1 power)
  - ocean volcanoes, power 3, coins 2, points 2, depths(1 coral, 1 coin), no manta
  - sunken ships, power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - decayed civilizations, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - frosty depths, power 5, coins 3, points 4, depths(1 power, 1 coral, raise up to 3), manta(1 coral)
  - ocean volcanoes, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - decayed civilizations, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for decayed civilizations)
  - ocean volcanoes, power 5, coins 3, points 4, depths(1 power, 1 coral, raise up to 3), manta(1 coral)
  - frosty depths, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - sunken ships, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - decayed civilizations, power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power)
  - decayed civilizations, power 3, coins 2, points 2, depths(1 coral, 1 coin), no manta
  - decayed civilizations, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - frosty depths, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - decayed civilizations, power 2, coins 1, points 1, depths(1 coin), no manta
  - shark bay, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - ocean volcanoes, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for ocean volcanoes)
  - sunken ships, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - ocean volcanoes, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - decayed civilizations, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - frosty depths, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - decayed civilizations, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - shark bay, power 3, coins 2, points 2, depths(1 coral, 1 coin), no manta
  - decayed civilizations, power 3, coins 2, points 2, risen, manta(1 coin)
out of the game: urchin sentry, queen of shoals, driftwood scribe
