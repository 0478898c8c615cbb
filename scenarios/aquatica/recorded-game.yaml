game: aquatica
title: A whole game for three
about: Played by the computer, with the practice set.
players: north, east, south
modules: none
complete: yes
cards: practice
turn: north
step: before
characters: meg, tide marshal, healer, sneaky eel, pearl broker, diplomatic crab
bottom row:
  - sunken ships, power 2, coins 1, points 1, depths(1 coin), no manta
  - shark bay, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - ocean volcanoes, power 4, coins 2, points 3, depths(2 power for ocean volcanoes, score 1), manta(1 power)
  - shark bay, power 3, coins 2, points 2, risen, manta(1 coin)
  - ocean volcanoes, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - sunken ships, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
goals:
  eight-in-hand: none
  five-on-board: none
  three-scored: none
  two-wild: none
boards:
  north:
    hand: sea horse, sealord, matrona, legionnaire, wave teller, kelp herald, queen of shoals
    discards: none
    mantas: 1 power, 1 power, 1 coin, 2 coins
    scored: none
    king: 1
  east:
    hand: sea horse, sealord, matrona, legionnaire, wave teller, kelp herald, queen of trenches
    discards: none
    mantas: 1 power, 1 power, 1 coin, 2 coins
    scored: none
    king: 2
  south:
    hand: sea horse, sealord, matrona, legionnaire, wave teller, kelp herald, queen of tides
    discards: none
    mantas: 1 power, 1 power, 1 coin, 2 coins
    scored: none
    king: 3
character deck: healer, driftwood scribe, researcher, tide marshal, researcher, ray whisperer, diplomatic crab, driftwood scribe, sneaky eel, pearl broker, meg, ray whisperer
location deck:
  - sunken ships, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - ocean volcanoes, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - decayed civilizations, power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power)
  - decayed civilizations, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - sunken ships, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - shark bay, power 2, coins 1, points 1, depths(1 coin), no manta
  - sunken ships, power 3, coins 2, points 2, risen, manta(1 coin)
  - shark bay, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - sunken ships, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - decayed civilizations, power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - shark bay, power 4, coins 2, points 3, depths(2 power for shark bay, score 1), manta(1 power)
  - shark bay, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - sunken ships, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - shark bay, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - decayed civilizations, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - ocean volcanoes, power 2, coins 1, points 1, depths(1 coin), no manta
  - ocean volcanoes, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - decayed civilizations, power 2, coins 1, points 1, depths(1 coin), no manta
  - decayed civilizations, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for decayed civilizations)
  - shark bay, power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - shark bay, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - sunken ships, power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power)
  - decayed civilizations, power 4, coins 2, points 3, depths(2 power for decayed civilizations, score 1), manta(1 power)
  - shark bay, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - sunken ships, power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - ocean volcanoes, power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power)
  - decayed civilizations, power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - shark bay, power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power)
  - sunken ships, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - ocean volcanoes, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for ocean volcanoes)
  - ocean volcanoes, power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - decayed civilizations, power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - shark bay, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - shark bay, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - decayed civilizations, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - sunken ships, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - decayed civilizations, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - decayed civilizations, power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - shark bay, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for shark bay)
  - ocean volcanoes, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - decayed civilizations, power 3, coins 2, points 2, risen, manta(1 coin)
  - ocean volcanoes, power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - sunken ships, power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - ocean volcanoes, power 3, coins 2, points 2, risen, manta(1 coin)
  - ocean volcanoes, power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
  - ocean volcanoes, power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - sunken ships, power 4, coins 2, points 3, depths(2 power for sunken ships, score 1), manta(1 power)
  - sunken ships, power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for sunken ships)
log:
  - play legionnaire
  - conquer bottom 6
  - end
  - play matrona
  - end
  - play matrona
  - end
  - play kelp herald
  - recruit meg
  - end
  - play wave teller
  - end
  - play queen of tides
  - flip 1 power
  - conquer bottom 5
  - end
  - play meg
  - conquer bottom 4
  - discard queen of trenches
  - discard kelp herald
  - end
  - play kelp herald
  - recruit tide marshal
  - end
  - play sealord
  - buy bottom 1
  - end
  - play sealord
  - flip 2 coins
  - buy bottom 2
  - end
  - play matrona
  - claim eight-in-hand with 1 power
  - end
  - play wave teller
  - raise 1 by 2
  - end
  - play sea horse
  - flip 1 power
  - end
  - play matrona
  - end
  - play sea horse
  - flip 1 power
  - scout
  - conquer bottom 6
  - end
  - play matrona
  - claim eight-in-hand with 1 power
  - end
  - play sealord
  - buy bottom 1
  - end
  - play matrona
  - end
  - play sealord
  - flip wild 1 coin
  - exploit 1
  - buy bottom 4
  - exploit 4
  - recruit healer at 5
  - exploit 1
  - take back sealord
  - end
  - play matrona
  - end
  - play sea horse
  - end
  - play healer
  - flip 1 coin
  - flip 2 coins
  - end
  - play queen of trenches
  - buy top 1
  - raise 2 by 1
  - end
  - play legionnaire
  - flip 1 power
  - end
  - play sealord
  - end
  - play wave teller
  - raise 2 by 1
  - raise 1 by 1
  - end
  - play queen of tides
  - end
  - play queen of shoals
  - flip 1 power
  - conquer bottom 5
  - claim five-on-board
  - end
  - play matrona
  - end
  - play kelp herald
  - flip 2 coins
  - flip 1 coin
  - recruit diplomatic crab
  - end
  - play kelp herald
  - recruit sneaky eel
  - end
  - play matrona
  - end
  - play wave teller
  - raise 3 by 1
  - raise 2 by 1
  - end
  - play legionnaire
  - end
  - play queen of trenches
  - flip 2 coins
  - buy bottom 3
  - raise 3 by 1
  - exploit 1
  - raise 3 by 1
  - end
  - play matrona
  - claim eight-in-hand with 1 power
  - end
  - play sneaky eel
  - end
  - play wave teller
  - score 2
  - score 1
  - end
  - play sea horse
  - scout
  - flip 1 power
  - end
  - play meg
  - discard legionnaire
  - discard sealord
  - end
  - play tide marshal
  - flip wild 1 power
  - conquer bottom 6
  - flip 1 power
  - pass
  - end
  - play wave teller
  - score 2
  - score 3
  - end
  - play matrona
  - end
  - play sea horse
  - end
  - play diplomatic crab
  - recruit pearl broker
  - end
  - play sealord
  - flip wild 1 coin
  - flip 1 coin
  - end
  - play matrona
  - end
  - play queen of tides
  - end
  - play sneaky eel
  - end
  - play sealord
  - flip 1 coin
  - buy bottom 1
  - claim two-wild with 2 coins
  - end
  - play kelp herald
  - recruit driftwood scribe
  - end
  - play sea horse
  - flip 1 power
  - end
  - play matrona
  - end
  - play driftwood scribe
  - take back sea horse
  - end
  - play legionnaire
  - end
  - play sealord
  - exploit 1
  - buy bottom 5
  - exploit 1
  - take back sealord
  - end
  - play matrona
  - end
  - play meg
  - discard wave teller
  - discard kelp herald
  - end
  - play sealord
  - flip wild 1 coin
  - end
  - play wave teller
  - score 1
  - claim three-scored with 1 coin
  - end
  - play healer
  - end
  - play legionnaire
  - flip wild 1 power
  - conquer top 1
  - claim five-on-board with 1 power
  - end
  - play driftwood scribe
  - take back kelp herald
  - end
  - play kelp herald
  - recruit healer
  - end
  - play matrona
  - end
  - play pearl broker
  - buy bottom 3
  - exploit 1
  - recruit researcher
  - end
  - play healer
  - end
  - play kelp herald
  - recruit researcher
  - end
  - play queen of tides
  - flip 1 power
  - scout
  - conquer bottom 6
  - end
  - play matrona
  - end
  - play sealord
  - flip wild 1 coin
  - flip 1 coin
  - end
  - play diplomatic crab
  - exploit 2
  - buy bottom 3
  - end
  - play sealord
  - flip wild 1 coin
  - flip 1 coin
  - end
  - play legionnaire
  - flip 1 power
  - end
  - play legionnaire
  - conquer bottom 4
  - end
  - play kelp herald
  - recruit tide marshal
  - end
  - play matrona
  - end
  - play sea horse
  - scout
  - pass
  - end
  - play meg
  - pass
  - discard legionnaire
  - discard researcher
  - end
  - play queen of trenches
  - raise 4 by 1
  - exploit 4
  - score 1
  - claim three-scored
  - end
  - play sealord
  - buy bottom 6
  - end
  - play legionnaire
  - flip 1 power
  - end
  - play tide marshal
  - end
