# The practice set. Every name and number here is the referee's own, and none is a real card's.
# A dealt game uses it beside the real cards that are known in full; a file gets it with `cards: practice`.
starting characters:
  Kelp Herald: "1 coin, recruit"
  Polyp Keeper: "seed 2 or defend"
characters:
  Tide Marshal: "2 power, conquer, 1 power, conquer"
  Ray Whisperer: "ready mantas, 1 power, conquer"
  Pearl Broker: "3 coins, buy, score 1"
  Driftwood Scribe: "scout, raise 2, take back 1"
  Floe Warden: "4 power, conquer"
  Rime Trader: "1 coin, buy, delayed 2 coins"
  Narwhal Envoy: "2 coins, recruit, delayed 1 power"
  Wreck Diver: "salvage, raise 1"
  Brine Archivist: "score 2, tire others"
  Gale Caller: "remove leftmost, free recruit"
  Lagoon Gardener: "seed 3, 1 coral"
  Urchin Sentry: "defend, scout"
  Shell Mason: "take reef, 1 coin, recruit"
  Barnacle Banker: "1 power per defended, power pays coins, 1 coin, buy"
  Moray Reaper: "seed 1, score while seeded"
kings:
  Queen of Shoals: "king 1, once, 5 power, conquer"
  Queen of Trenches: "king 2, 2 coins, buy, raise 1"
  Queen of Tides: "king 3, scout, 2 power, conquer"
  Queen of Pearls: "king 4, 3 coins, recruit"
  Duke of Eddies: "king 5, raise 3, score 1"
  Duke of Grottoes: "king 6, 2 power, conquer, score 1"
  Duke of Foam: "king 7, ready mantas, 1 coin, buy"
  Duke of Storms: "king 8, raise fully, tire others"
tribes:
  Sand Sifters: "cost 2, points 3, ongoing, 1 coin"
  Spine Guard: "cost 2, points 3, ongoing, 1 power"
  Current Riders: "cost 3, points 4, ongoing, raise 1"
  Net Menders: "cost 3, points 4, ongoing, discard 1, take back 1"
  Vault Keepers: "cost 3, points 4, ongoing, score 1"
  Strait Pilots: "cost 4, points 5, ongoing, 1 coin or 1 power"
  Polyp Nurses: "cost 3, points 3, ongoing, extra seed"
  Silt Walkers: "cost 4, points 2 per scored location, instant, raise 3"
  Ink Circle: "cost 4, points 2 per recruited character, instant, take back all"
  Fin Council: "cost 5, points 2 per wild manta, instant, score 2"
  Harpoon League: "cost 4, points 2 per conqueror, instant, ready mantas"
  Lantern Choir: "cost 3, points 2 per character with raise or score, instant, raise fully"
  Amber Guild: "cost 3, points 1 per character with buy or recruit, instant, take back 2"
  Shelf Builders: "cost 3, points 3 per reef slot, instant, free recruit"
  # These two fit neither type and are not dealt. Stored games name them.
  Cave Singers: "cost 2, points 5, instant, ready mantas"
  Spear Lodge: "cost 4, points 2 per conqueror, ongoing, 1 coin or 1 power"

decks:
  starting: [sea horse, sealord, matrona, legionnaire, wave teller, kelp herald]
  starting with reefs: [polyp keeper]
  base: [meg, diplomatic crab, sneaky eel, healer, researcher, tide marshal, ray whisperer, pearl broker, driftwood scribe]
  cold waters: [floe warden, rime trader, narwhal envoy, wreck diver, brine archivist, gale caller]
  reefs: [lagoon gardener, urchin sentry, shell mason, barnacle banker, moray reaper]
  type I: [sand sifters, spine guard, current riders, net menders, vault keepers, strait pilots]
  type I with reefs: [polyp nurses]
  type II: [silt walkers, ink circle, fin council, harpoon league, lantern choir, amber guild]
  type II with reefs: [shelf builders]
trained mantas: "1 power, 1 power, 1 coin, 2 coins"
turn order mantas: [1 coin, 1 power, 2 coins, 2 power, raise 1]
# Each type of location has one card of each line.
locations:
  - power 2, coins 1, points 1, depths(1 coin), no manta
  - power 3, coins 1, points 2, depths(1 power, raise 1), no manta
  - power 3, coins 2, points 2, risen, manta(1 coin)
  - power 3, coins 2, points 3, depths(2 coins, take back 1), no manta
  - power 4, coins 2, points 3, depths(2 power for TYPE, score 1), manta(1 power)
  - power 4, coins 2, points 4, depths(empty, 2 power), no manta
  - power 4, coins 3, points 4, depths(raise 2, 1 coin, copy), no manta
  - power 5, coins 3, points 4, depths(2 power, tire others, 2 coins), manta(raise 1)
  - power 5, coins 3, points 5, depths(free recruit, empty, 1 power), manta(2 coins)
  - power 6, coins 3, points 5, depths(2 coins, raise up to 3, empty), no manta
  - power 6, coins 4, points 6, depths(score 1, 2 power, empty, 1 coin), manta(2 power)
  - power 7, coins 4, points 7, depths(raise fully, empty, 2 coins, 2 power), manta(score 1)
  - power 8, coins 4, points 8, depths(1 power, empty, 3 coins, empty), manta(2 power for TYPE)
  - power 9, coins 5, points 9, depths(empty, 3 power, raise 1, empty, copy), no manta
locations with reefs:
  - power 3, coins 2, points 2, depths(1 coral, 1 coin), no manta
  - power 5, coins 3, points 4, depths(1 power, 1 coral, raise up to 3), manta(1 coral)
# The box of a dealt game has five of each.
reefs:
  - on enter raise fully
  - on exploit 1 more
  - on exploit 1 coral
  - on neighbour seed if cheap
  - on seed raise up to 3
  - on turn score 1
