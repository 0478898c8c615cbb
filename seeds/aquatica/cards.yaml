# The real cards, as far as they are known, in the card language. `?` is a number or an effect
# that no source gives. Nothing here is invented; the referee's own cards are in practice.yaml.
starting characters:
  Sea Horse: {source: publisher, says: "scout, 1 power, conquer"}
  Sealord: {source: publisher, says: "1 coin, buy", also: [sea lord]}
  Matrona: {source: publisher, says: recall}
  Legionnaire: {source: community, says: "3 power, conquer"}
  Wave-Teller: {source: community, says: raise 2 or score 2}
  Blue Water Agent: {source: community, says: "0 to 1 coins, recruit"}
  Medusa Arcadio: {source: guide, says: "?", also: [medusa]}
characters:
  Meg: {source: publisher, says: "3 power, conquer, others discard 1"}
  Diplomatic Crab: {source: publisher, says: "1 coin, recruit or buy"}
  Sneaky Eel: {source: publisher, says: "scout, 2 coins, buy"}
  Healer: {source: publisher, says: replay for 1 coin}
  Researcher: {source: publisher, says: "raise 3, others raise 1"}
  The Grabber: {source: publisher, says: "? power, conquer, ? power, conquer", also: [grabber]}
  Manta's Leader: {source: community, says: "ready mantas, ? power, conquer"}
  Anglerfish: {source: community, says: "salvage, maybe more"}
  Big Bad Walrus: {source: publisher, says: "maybe more, delayed 2 coins", also: [walrus]}
  Sea Diva: {source: community, says: "remove leftmost, maybe more"}
  Snappy Dressers: {source: community, says: "take reef, ? coins, recruit, maybe more"}
  Crab Union: {source: community, says: "1 power per defended, power pays coins, recruit or buy, maybe more"}
  Murena Koschei: {source: community, says: "score while seeded, maybe more", also: [murena]}
  Turtle the Treasurer: {source: publisher, says: "others ?"}
  Seductive Tritons: {source: community, says: "others discard 1, maybe more"}
  Adela the Liberator: {source: community, says: "others discard 1, maybe more", also: [adela]}
  Shell-Armored Raiders: {source: community, says: "discard location, maybe more", also: [shell armoured raiders]}
kings:
  Cai the Nimble: {source: community, says: "king 1, once, ?", also: [cai, king 1]}
  Fancelot the Alluring: {source: community, says: "king, never played, nothing", also: [fancelot]}
  Herbert the Forceful: {source: community, says: "king, never played, nothing", also: [herbert]}
  Sol the Great: {source: community, says: "king, ready mantas, maybe more", also: [sol]}
  Xander the Usurper: {source: community, says: "king, ?", also: [xander]}
# A tribe that scores by a condition is of type II, so its bonus is instant. That the first two are ongoing is the
# referee's reading.
tribes:
  Spirit Hunters: {source: community, says: "ongoing, 2 coins or 2 power"}
  The Gluttonous: {source: community, says: "ongoing, discard 2, take back 1", also: [gluttonous]}
  Red Thunder: {source: community, says: "points ? per recruited character, instant, take back all"}
  Coral Carvers: {source: community, says: "points 4 per reef slot, instant, maybe more"}
  Seastar Syndicate: {source: community, says: "instant, maybe more"}
  Turtle Kin: {source: community, says: "instant, maybe more"}
