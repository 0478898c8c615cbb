# What `referee learn survive --sheet` reads out: a heading, and the rules whose words go under it.
The aim: [score.values, land.safe, tile.volcano, end.volcano]
Set-up: [setup.serpents, setup.explorers, setup.place-explorer, secret.no-peeking, setup.place-boat]
A turn: [turn.order, turn.three-moves]
Explorers: [walk.tile-to-tile, board.from-land, swim.from-land, walk.no-return, swim.jump, swim.one-space,
  board.same-hex, board.uses-swim]
Boats: [board.capacity, boat.sail, boat.control, boat.shared-control, boat.empty, land.go-ashore]
Sinking: [sink.required, sink.order, sink.coast, sink.falls]
Green backs: [tile.immediate, tile.shark, tile.whale, tile.boat, tile.whirlpool]
Red backs: [tile.held, turn.one-tile, tile.dolphin, tile.wind, tile.relocate, defend.timing, defend.no-serpent]
Creatures: [creature.roll, creature.optional, shark.range, shark.attack, whale.range, whale.attack, serpent.range,
  serpent.attack]
