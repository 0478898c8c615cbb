# Survive's rules, in our own words. An id is the game's name and a key here: survive.boat.control.
# `section` is the guide's heading. A clause is a part of the rule that has another source.
# `requires` names what must be understood first, `overrides` the rule that this is an
# exception to, and `triggers` what this can set off.

setup.players:
  source: publisher
  says: Two to four play, each with one of the colours red, blue, green and yellow.
  clauses:
    first: {source: guide, section: Setup, says: The table picks who goes first.}
setup.serpents:
  source: guide
  section: Setup
  says: There are five serpents, and each starts on a hex marked for one.
setup.island:
  source: guide
  section: Setup
  says: Beaches, forests and mountains fill the island's slots at random, with their backs hidden.
  clauses:
    counts: {source: publisher, says: "There are 16 beaches, 16 forests and 8 mountains."}
setup.explorers:
  source: guide
  section: Setup
  says: Each colour has ten explorers, and each is worth from 1 to 6.
  clauses:
    values: {source: community, says: "A colour's values are 1, 1, 1, 2, 2, 3, 3, 4, 5 and 6."}
  requires: [setup.players]
setup.supply:
  source: guide
  section: Setup
  says: Each player gets two boats; the other boats, the sharks and the whales wait off the board.
  clauses:
    counts: {source: publisher, says: "The box holds 12 boats, 6 sharks and 5 whales."}
  requires: [setup.players]
setup.place-explorer:
  source: guide
  section: Setup
  says: Going clockwise, players put one explorer at a time on a tile with nobody on it, until all are down.
  requires: [setup.island, setup.explorers]
  triggers: [secret.no-peeking]
setup.place-boat:
  source: guide
  section: Setup
  says: Once the explorers are down, boats go on empty sea hexes that touch a tile, again clockwise.
  clauses:
    order: {source: publisher, says: Each player places one boat at a time.}
  requires: [setup.place-explorer, setup.supply, setup.serpents]

secret.values:
  source: guide
  section: Setup
  says: What an explorer is worth is hidden from the other players.
  requires: [setup.explorers]
secret.no-peeking:
  source: publisher
  says: Once an explorer is placed nobody sees its value until scoring, not even its owner.
  requires: [secret.values]
secret.tile-backs:
  source: guide
  section: Game Flow
  says: Only the player who sinks a red-bordered tile learns what it is.
  requires: [tile.held]

turn.clockwise:
  source: guide
  section: Game Flow
  says: Turns pass clockwise, and only the player on turn acts, defences aside.
  requires: [setup.players]
turn.order:
  source: guide
  section: Game Flow
  says: "A turn runs in a fixed order, with no going back: held tile, movement, sinking, creature die."
  requires: [turn.clockwise]
turn.one-tile:
  source: guide
  section: Game Flow
  says: A player may play one held tile a turn, and only one gained on an earlier turn.
  requires: [turn.order, tile.held]
turn.three-moves:
  source: guide
  section: Game Flow
  says: A player has up to three moves a turn, shared freely among explorers and boats.
  requires: [turn.order]
turn.no-explorers:
  source: publisher
  says: A player whose ten explorers are all saved or lost skips movement, and still does the other steps.
  requires: [turn.three-moves, land.safe]
  overrides: [turn.three-moves, boat.empty]

move.own-explorers:
  source: publisher
  says: You move only your own explorers, except as passengers of a boat that you sail.
  requires: [turn.three-moves, setup.explorers]
move.piece-present:
  source: assumed
  says: The piece that a move names must be on the hex that it names.
move.adjacent:
  source: guide
  section: Movement of Explorers and Boats
  says: Each step goes to a neighbouring hex.
move.sea-only:
  source: guide
  section: Movement of Explorers and Boats
  says: Swimmers, boats and creatures keep to sea hexes.
  requires: [move.adjacent]

walk.tile-to-tile:
  source: guide
  section: Movement of Explorers and Boats
  says: An explorer on land may walk to a neighbouring tile, whoever stands there.
  requires: [move.own-explorers, move.adjacent, move.piece-present]
walk.no-return:
  source: publisher
  says: An explorer who has left the island never steps on a tile again.
  requires: [walk.tile-to-tile]

board.from-land:
  source: guide
  section: Movement of Explorers and Boats
  says: An explorer on land may step into a boat on a neighbouring sea hex.
  requires: [move.own-explorers, move.adjacent, move.piece-present]
  triggers: [board.into-danger]
board.boat-to-boat:
  source: guide
  section: Movement of Explorers and Boats
  says: A passenger may step across into a boat on a neighbouring hex.
  requires: [board.from-land]
  triggers: [board.into-danger]
board.capacity:
  source: guide
  section: Movement of Explorers and Boats
  says: A boat holds three explorers, of any colours.
  requires: [board.from-land]
  overrides: [board.from-land, board.boat-to-boat, board.same-hex]
board.same-hex:
  source: guide
  section: Movement of Explorers and Boats
  says: A swimmer boards only a boat in the swimmer's own hex, for one move.
  requires: [board.from-land, swim.one-space]
  triggers: [board.into-danger]
board.uses-swim:
  source: publisher
  says: Boarding from the water is that explorer's one swim of the turn.
  requires: [board.same-hex, swim.one-space]
  overrides: [board.same-hex]
board.into-danger:
  source: assumed
  says: Boarding an empty boat that shares its hex with a whale or serpent sets off that creature's attack.
  requires: [board.from-land, whale.attack, serpent.attack]
  triggers: [whale.attack, serpent.attack]

swim.from-land:
  source: publisher
  says: An explorer on land may step into the water of a neighbouring sea hex.
  clauses:
    beside-boat: {source: assumed, says: An explorer may step into the water even where the hex has a boat.}
  requires: [swim.one-space]
  triggers: [swim.entering-counts, swim.into-danger]
swim.jump:
  source: guide
  section: Movement of Explorers and Boats
  says: A passenger may jump into the water, and is then a swimmer.
  clauses:
    own-hex: {source: publisher, says: A passenger jumps into the boat's own hex and no other.}
  requires: [board.from-land, swim.one-space]
  triggers: [swim.entering-counts, swim.into-danger]
swim.one-space:
  source: guide
  section: Movement of Explorers and Boats
  says: Each swimmer swims at most one hex a turn.
  requires: [move.own-explorers, move.sea-only, move.piece-present]
  overrides: [turn.three-moves]
  triggers: [swim.into-danger]
swim.entering-counts:
  source: publisher
  says: Entering the water by choice is that explorer's one swim of the turn.
  clauses:
    falling: {source: assumed, says: Falling into the water does not use the swim.}
  requires: [swim.one-space, swim.jump]
swim.into-danger:
  source: publisher
  says: A swimmer may enter a shark's or serpent's hex, and is lost at once.
  requires: [swim.one-space, shark.attack, serpent.attack]
  triggers: [shark.attack, serpent.attack]

boat.sail:
  source: guide
  section: Movement of Explorers and Boats
  says: A boat sails one hex for one move, and its passengers go with it.
  requires: [turn.three-moves, move.sea-only, move.piece-present]
  triggers: [boat.into-danger]
boat.control:
  source: guide
  section: Movement of Explorers and Boats
  says: Only a player with the most explorers aboard may sail a boat.
  requires: [boat.sail, board.from-land]
boat.shared-control:
  source: guide
  section: Movement of Explorers and Boats
  says: Players who tie for the most explorers aboard all control the boat.
  requires: [boat.control]
boat.empty:
  source: publisher
  says: Anyone may sail an empty boat.
  requires: [boat.control]
  overrides: [boat.control]
boat.one-per-hex:
  source: publisher
  says: A boat never enters a hex that holds another boat.
  requires: [boat.sail]
  overrides: [boat.sail]
boat.into-danger:
  source: publisher
  says: A loaded boat may enter a whale's or serpent's hex, and is attacked at once.
  requires: [boat.sail, whale.attack, serpent.attack]
  triggers: [whale.attack, serpent.attack]

land.go-ashore:
  source: guide
  section: Movement of Explorers and Boats
  says: From a landing hex beside a corner island, a passenger or swimmer goes ashore for one move; the boat stays.
  requires: [move.own-explorers, boat.sail]
  triggers: [land.safe]
land.uses-swim:
  source: assumed
  says: Going ashore from the water is that explorer's one swim of the turn.
  requires: [land.go-ashore, swim.one-space]
  overrides: [land.go-ashore]
land.safe:
  source: guide
  section: End of Game and Scoring
  says: An explorer who has gone ashore is saved, out of play and out of danger.
  requires: [land.go-ashore]
  triggers: [turn.no-explorers]

sink.required:
  source: guide
  section: Game Flow
  says: One tile sinks every turn.
  requires: [turn.order, setup.island]
  triggers: [sink.falls, tile.immediate, tile.held]
sink.order:
  source: guide
  section: Terrain Removal Rules
  says: Every beach sinks before any forest, and every forest before any mountain.
  requires: [sink.required]
sink.coast:
  source: guide
  section: Terrain Removal Rules
  says: The tile that sinks must touch a sea hex.
  clauses:
    sunken: {source: publisher, says: The hex that a sunken tile leaves is a sea hex.}
  requires: [sink.required]
sink.enclosed:
  source: guide
  section: Terrain Removal Rules
  says: When no tile of the lowest terrain touches the sea, one of those enclosed tiles sinks next.
  requires: [sink.order, sink.coast]
  overrides: [sink.coast]
sink.lagoon:
  source: publisher
  says: The hex in the middle of the island, G6, is sea.
  clauses:
    coast: {source: assumed, says: The tiles around the lagoon on G6 touch the sea.}
  requires: [sink.coast]
sink.falls:
  source: guide
  section: Movement of Explorers and Boats
  says: Explorers on a tile that sinks become swimmers in that hex.
  requires: [sink.required]

tile.back:
  source: assumed
  says: Where the position gives a tile's back, that is the back that is revealed.
  requires: [sink.required]
tile.immediate:
  source: guide
  section: Terrain Tile Information
  says: A green-bordered back takes effect at once.
  requires: [sink.required]
  triggers: [tile.shark, tile.whale, tile.boat, tile.whirlpool, tile.volcano]
tile.shark:
  source: guide
  section: Terrain Tile Information
  says: A shark back brings a shark to the hex of the sunken tile.
  clauses:
    takes: {source: publisher, says: The new shark takes the swimmers in that hex.}
  requires: [tile.immediate, sink.falls]
  triggers: [shark.attack]
tile.whale:
  source: guide
  section: Terrain Tile Information
  says: A whale back brings a whale to the hex of the sunken tile.
  requires: [tile.immediate]
tile.boat:
  source: guide
  section: Terrain Tile Information
  says: A boat back brings a boat to the hex of the sunken tile.
  clauses:
    boards: {source: publisher, says: The swimmers in that hex board the new boat.}
  requires: [tile.immediate, sink.falls]
  triggers: [tile.boat-choice]
tile.boat-choice:
  source: publisher
  says: With more than three swimmers beside a new boat, the player on turn picks the three who board.
  requires: [tile.boat, board.capacity]
tile.supply-out:
  source: assumed
  says: If every piece of that kind is already on the board, none appears.
  requires: [tile.immediate, setup.supply]
  overrides: [tile.shark, tile.whale, tile.boat]
tile.whirlpool:
  source: guide
  section: Terrain Tile Information
  says: A whirlpool removes every piece on its hex and on the neighbouring hexes.
  clauses:
    sea: {source: publisher, says: "A whirlpool reaches sea hexes only, so those on tiles are spared."}
  requires: [tile.immediate]
tile.volcano:
  source: guide
  section: End of Game and Scoring
  says: The volcano lies under one of the mountains.
  requires: [tile.immediate, sink.order]
  triggers: [end.volcano]
tile.held:
  source: guide
  section: Terrain Tile Information
  says: A red-bordered tile goes to the player's hand; it must be held to be played, and is then gone.
  requires: [sink.required]
  triggers: [secret.tile-backs]
tile.dolphin:
  source: guide
  section: Terrain Tile Information
  says: A dolphin tile moves a swimmer.
  clauses:
    own: {source: publisher, says: A dolphin carries one of your own swimmers.}
    range: {source: publisher, says: A dolphin goes one to three sea hexes.}
    free: {source: assumed, says: A dolphin ride does not use the explorer's swim.}
  requires: [turn.one-tile, swim.one-space]
  overrides: [swim.one-space]
  triggers: [tile.hazards]
tile.wind:
  source: guide
  section: Terrain Tile Information
  says: A wind tile moves a boat.
  clauses:
    control: {source: publisher, says: Wind moves a boat that you control.}
    range: {source: publisher, says: Wind moves a boat one to three sea hexes.}
    empty: {source: assumed, says: Wind may move an empty boat.}
  requires: [turn.one-tile, boat.control]
  triggers: [tile.hazards]
tile.hazards:
  source: assumed
  says: Boats and creatures on a dolphin's or wind's path block or attack as in ordinary movement.
  requires: [tile.dolphin, tile.wind, swim.into-danger, boat.into-danger, boat.one-per-hex]
  triggers: [swim.into-danger, boat.into-danger]
tile.relocate:
  source: guide
  section: Terrain Tile Information
  says: A serpent, shark or whale tile moves one such creature from the board to any empty sea hex.
  clauses:
    empty: {source: assumed, says: "Empty means with no piece at all, not even a creature or an empty boat."}
  requires: [turn.one-tile, move.sea-only]
  overrides: [serpent.range, shark.range, whale.range, creature.coexist]

defend.timing:
  source: guide
  section: Terrain Tile Information
  says: A defence tile is played on another player's turn, against an attack, before the harm is done.
  clauses:
    moved: {source: publisher, says: "A defence answers another player's creature move as it arrives, not a creature from a tile."}
    met: {source: publisher, says: "A defence answers only a creature's own move, not a boat that is taken into its hex."}
  requires: [tile.held, creature.roll]
  overrides: [turn.clockwise]
defend.shark:
  source: guide
  section: Terrain Tile Information
  says: A shark defence removes the attacking shark from the game.
  clauses:
    who: {source: publisher, says: "A shark is repelled by the owner of a threatened swimmer, and every swimmer in the hex lives."}
  requires: [defend.timing, shark.attack]
  overrides: [shark.attack]
defend.whale:
  source: guide
  section: Terrain Tile Information
  says: A whale defence removes the attacking whale from the game.
  clauses:
    who: {source: publisher, says: A whale is repelled by a player who controls the threatened boat.}
  requires: [defend.timing, whale.attack, boat.control]
  overrides: [whale.attack]
defend.no-serpent:
  source: guide
  section: Terrain Tile Information
  says: Defence tiles work on sharks and whales; nothing repels a serpent.
  requires: [defend.timing, serpent.attack]
defend.order:
  source: assumed
  says: Where several players may defend, those who hold any tile decide clockwise from the attacker.
  requires: [defend.shark, defend.whale]

creature.roll:
  source: guide
  section: Game Flow
  says: The creature die is rolled once a turn, and one creature of the kind that it shows moves.
  clauses:
    faces: {source: community, says: The die has two faces for each kind.}
  requires: [turn.order]
  triggers: [creature.none-in-play, serpent.range, shark.range, whale.range]
creature.optional:
  source: publisher
  says: After rolling, the player may leave the creatures where they are.
  requires: [creature.roll]
  overrides: [creature.roll]
creature.none-in-play:
  source: publisher
  says: If no creature of the rolled kind is on the board, nothing happens.
  requires: [creature.roll]
  overrides: [creature.roll]
creature.coexist:
  source: publisher
  says: Creatures ignore one another, and may share or cross a hex.
  requires: [creature.roll]
creature.stops:
  source: publisher
  says: A creature stops in the first hex where it attacks.
  requires: [shark.attack, whale.attack]
  overrides: [shark.range, whale.range]

serpent.range:
  source: guide
  section: The Creature Die
  says: A serpent moves one hex.
  requires: [creature.roll, move.sea-only]
  triggers: [serpent.attack]
serpent.attack:
  source: guide
  section: The Creature Die
  says: A serpent removes the swimmers in the hex that it enters, and a loaded boat with all aboard.
  requires: [serpent.range]
serpent.empty-boat:
  source: publisher
  says: A serpent leaves an empty boat alone.
  requires: [serpent.attack]
shark.range:
  source: guide
  section: The Creature Die
  says: A shark moves one or two hexes.
  requires: [creature.roll, move.sea-only]
  triggers: [shark.attack]
shark.attack:
  source: guide
  section: The Creature Die
  says: A shark removes every swimmer in the hex where it stops, the mover's own included.
  requires: [shark.range]
  triggers: [defend.shark]
shark.ignores-boats:
  source: guide
  section: The Creature Die
  says: A shark harms no boat and no passenger.
  requires: [shark.attack]
whale.range:
  source: guide
  section: The Creature Die
  says: A whale moves one to three hexes.
  requires: [creature.roll, move.sea-only]
  triggers: [whale.attack]
whale.attack:
  source: guide
  section: The Creature Die
  says: A whale removes a loaded boat in the hex that it enters, and those aboard become swimmers.
  requires: [whale.range]
  triggers: [whale.capsized-eaten, defend.whale]
whale.capsized-eaten:
  source: guide
  section: The Creature Die
  says: Those whom a whale tips into the water are lost at once if a shark or serpent is in that hex.
  requires: [whale.attack, shark.attack]
whale.ignores:
  source: publisher
  says: A whale harms no swimmer and no empty boat.
  requires: [whale.attack]

end.volcano:
  source: guide
  section: End of Game and Scoring
  says: "The volcano ends the game at once: every explorer who is not saved is lost, and no move follows."
  requires: [tile.volcano, land.safe]
  overrides: [turn.order]
  triggers: [score.values]
score.values:
  source: guide
  section: End of Game and Scoring
  says: The highest sum of saved explorers' values wins, however few explorers that is.
  requires: [end.volcano, secret.values]
  triggers: [score.tie]
score.tie:
  source: assumed
  says: Players with equal sums share the win.
  requires: [score.values]
