# Where sources disagree or are silent. The first value is the default. `guide` names the value
# that the guide's own words give, and `earlier` the default of an earlier release, under which
# stored logs are replayed. `governs` lists the rules, or rule/clause, that a value
# other than the default replaces: a ruling then quotes the value and its source.
readings:
  dolphin-wind-range:
    why: The guide's wording fits any empty hex; the rulebook gives one to three hexes.
    governs: [tile.dolphin/range, tile.wind/range]
    guide: anywhere
    values:
      three: {source: publisher, says: A dolphin or wind goes one to three sea hexes.}
      anywhere: {source: guide, says: A dolphin or wind goes to any empty sea hex.}
  whirlpool:
    why: The guide names all adjacent hexes; the rulebook spares tiles.
    governs: [tile.whirlpool/sea]
    guide: all
    values:
      sea: {source: publisher, says: A whirlpool reaches sea hexes only.}
      all: {source: guide, says: A whirlpool also takes the explorers on neighbouring tiles.}
  shark-passes-swimmers:
    why: The guide's shark kills only where it stops; the rulebook makes it stop at swimmers.
    governs: [creature.stops]
    guide: "yes"
    values:
      "no": {source: publisher, says: A shark stops in the first hex that has swimmers.}
      "yes": {source: guide, says: "A shark may pass swimmers by, while a whale attacks the first loaded boat that it meets."}
  creature-move:
    why: The guide reads as compulsory; the board prints each range from 0.
    governs: [creature.optional]
    guide: required
    values:
      optional: {source: publisher, says: The player may leave the creatures where they are.}
      required: {source: guide, says: "The player must move a creature of the rolled kind, if one can move."}
  repel-new-shark:
    why: The guide allows a defence against any attack out of turn; the rulebook, only against a moved creature.
    governs: [defend.timing/moved]
    guide: "yes"
    values:
      "no": {source: publisher, says: A shark that comes from a tile cannot be repelled.}
      "yes": {source: guide, says: "A shark that comes from a tile may be repelled, like one that is moved."}
  lagoon:
    why: That G6 makes its neighbours coastal is implied, and spelled out nowhere.
    governs: [sink.lagoon/coast]
    values:
      sea: {source: assumed, says: The tiles around the lagoon on G6 touch the sea.}
      enclosed: {source: assumed, says: Touching the lagoon on G6 does not count as touching the sea.}
  swim-from-land:
    why: The guide's lists of moves leave out stepping from a tile into the water.
    governs: [swim.from-land]
    guide: "no"
    values:
      "yes": {source: publisher, says: An explorer on land may step into the water.}
      "no": {source: guide, says: An explorer on land may walk or board a boat but not step into the water.}
  setup-boats:
    why: The guide has each player place both boats; the rulebook, one at a time.
    governs: [setup.place-boat/order]
    guide: together
    values:
      one-at-a-time: {source: publisher, says: Each player places one boat at a time.}
      together: {source: guide, says: Each player places both boats before the next player places any.}
  swim-and-board:
    why: The guide does not say that boarding uses the swim.
    governs: [board.uses-swim]
    guide: "yes"
    values:
      "no": {source: publisher, says: Boarding from the water uses the explorer's swim.}
      "yes": {source: guide, says: "Boarding from the water does not use the swim, so a swimmer may do both in one turn."}
  swim-and-land:
    why: No source says whether going ashore uses the swim.
    governs: [land.uses-swim]
    values:
      "no": {source: assumed, says: Going ashore from the water uses the explorer's swim.}
      "yes": {source: assumed, says: A swimmer may swim to a landing hex and go ashore in one turn.}
  wind-empty-boat:
    why: No source says whether an empty boat counts as one that you control.
    governs: [tile.wind/empty]
    values:
      "yes": {source: assumed, says: Wind may move an empty boat.}
      "no": {source: assumed, says: Wind moves only a boat with passengers.}
  tie:
    why: There is no official tie-break; one handout counts explorers.
    governs: [score.tie]
    values:
      shared: {source: assumed, says: Players with equal sums share the win.}
      most-saved: {source: community, says: "Between equal sums, the player who saved more explorers wins."}

# Printed variants, and numbers that tables change. A number has a `default` and a `range`.
house rules:
  two-colours:
    why: A printed variant for two players.
    governs: [setup.players]
    synonyms: [two colors]
    values:
      "no": {source: publisher, says: Each player has one colour.}
      "yes": {source: publisher, says: Two players have two colours each.}
  inland-pairs:
    why: A printed variant.
    governs: [setup.place-explorer]
    values:
      "no": {source: guide, says: An explorer is placed on a tile with nobody on it.}
      "yes": {source: publisher, says: "At set-up a tile that touches the sea takes one explorer, and an inland tile up to two."}
  explorer-values:
    why: A printed variant.
    governs: [score.values]
    values:
      printed: {source: guide, says: Each explorer is worth the number on its base.}
      one: {source: publisher, says: "Every explorer is worth one, so whoever saves the most wins."}
  volcano:
    why: Two printed variants.
    governs: [end.volcano]
    values:
      ends-game: {source: guide, says: The volcano ends the game at once.}
      last-tile: {source: publisher, says: "The volcano acts as a whirlpool, and the game ends when the last tile has sunk."}
      last-explorer: {source: publisher, says: "The volcano acts as a whirlpool, and the game ends when every explorer is saved or lost."}
  last-mountain:
    why: A box may have lost its volcano.
    governs: [tile.volcano]
    earlier: any
    values:
      volcano: {source: guide, says: "If the volcano has not come up before, the last mountain is the volcano."}
      any: {source: house, says: The last mountain may have any back.}
  defenders-asked:
    why: A table that plays with open hands need not ask a player who lacks the tile.
    governs: [defend.order]
    earlier: holders
    values:
      with-tiles: {source: assumed, says: Each threatened player who holds any tile is asked for a defence.}
      holders: {source: house, says: "Only the threatened players who may hold the right tile are asked, clockwise from the attacker."}
  moves-per-turn:
    why: A number that tables change.
    governs: [turn.three-moves]
    synonyms: [moves a turn, moves]
    default: 3
    range: [1, 9]
    says: "Moves a turn, shared freely among explorers and boats: {}."
  boat-capacity:
    why: A number that tables change.
    governs: [board.capacity, tile.boat-choice]
    synonyms: [ship capacity, capacity]
    default: 3
    range: [1, 6]
    says: "Places in a boat, for explorers of any colours: {}."
