# Words of a game that may be inserted or deleted with no effect, because they only repeat what the rest says.
# A context is a move's verb or a position's key; `any` applies to all.
# `WORD NAME` is for a word that goes with a name: it does not apply before a number.
survive:
  any: to, explorer
  play: play, move, boat, swimmer, sea
  sail: boat
  board: boat, swimmer, passenger, sea
  jump: passenger
  land: swimmer, passenger
  rescue: swimmer
  peek: swimmer, passenger
  move: move
  repel: play, sea
  reveal: sea NAME
  roll: sea NAME
  serpent: sea NAME
  rolled: sea NAME
  attack: sea NAME
  hands: sea NAME
  drew: sea NAME
  to place: swimmer, passenger
  safe: swimmer, passenger, swum
  lost: swimmer, passenger, swum
reef-rescue:
  any: tiles
oceans:
  any: at, the, to, score, fish, deep NAME
  evolve: species
  take: pool, gene
  discard: card, cards
  keep: leave
  migrate: card, cards
  adjust: gene
  hands: &card_words card, cards
  deck: *card_words
  deep deck: *card_words
  discards: *card_words
  gene pool: *card_words
  looking at: *card_words
  out of the game: *card_words
aquatica:
  any: the, in, on, over, of, by, one, cards, manta, mantas, location, locations, slot, row, depths
  recruit: tribe NAME, character
  discard: bottom
  end: turn, turns
  reef: place
  reveal: &location_words wild, for, sunken, ships, shark, bay, ocean, volcanoes, decayed, civilizations, character, characters, points NAME
  # A bare number in a pile is a location's points.
  boards: &pile_words wild, for, sunken, ships, shark, bay, ocean, volcanoes, decayed, civilizations, character, characters, points
  top row: *location_words
  bottom row: *location_words
  location deck: *pile_words
  location discards: *pile_words
  modules: coral, reefs, tribes
