# The words of a general claim. The layout is that of seeds/survive/claims.yaml. An action takes several moves.
games: 30
who:
  a beam: {moves: [beam], events: ['beam\.'], also: [Bright Beam]}
  a peek: {moves: [peek, put], events: ['peek\.']}
  a fin: {events: ['fin\.'], also: [Fast Fin]}
  a dive: {events: ['dive\.']}
  turning up a tile: {moves: [beam, fin, dive, flip]}
  keeping: {moves: [keep]}
  stopping: {moves: [stop]}
  a Garbage Patch: {events: ['\w+\.garbage'], also: [garbage]}
does:
  rescues a tile: {events: ['.* rescues '], also: [keeps a tile]}
  rescues a Little Creature: {events: ['.* rescues .*little'], also: [keeps a Little Creature]}
  rescues a Gigantic Creature: {events: ['.* rescues .*giant'], also: [keeps a Gigantic Creature]}
  rescues the reef: {events: ['.* rescues .*reef'], also: [keeps the reef]}
  forfeits the turn: {events: ['.*Garbage Patch ends'], also: [ends the turn with nothing]}
  starts the last round: {events: ['end\.trigger']}
  ends the game: {events: ['end\.equal-turns']}
