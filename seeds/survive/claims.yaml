# The words of a general claim: `in any position, WHO never DOES`.
#
# `moves` are the verbs of a subject's moves. All that they set off counts, unless the subject has `events` of its
# own. An event is matched from its start as `rule/clause text <piece taken> <from PLACE> <to PLACE> <loss>`, by a
# regular expression.
# `also` gives other wordings. `games` is how many are simulated: about five seconds' worth.
# `completing` are the verbs of decisions that finish an earlier move. `causes` gives the events that count as a
# transfer's doing: the `next` one, or a `later` one about where it went. `never dealt` are readings about a card
# that simulated games leave out.
games: 200
who:
  a shark: {moves: [shark], events: ['shark\.', 'tile\.shark', 'whale\.capsized-eaten The shark']}
  a whale: {moves: [whale], events: ['whale\.(attack|ignores)', 'tile\.whale']}
  a serpent:
    also: [a sea serpent, a sea monster]
    moves: [serpent]
    events: ['serpent\.', 'whale\.capsized-eaten The serpent']
  a whirlpool: {events: ['tile\.whirlpool']}
  the volcano: {events: ['end\.volcano']}
  walking: {moves: [walk], also: [a walk]}
  swimming: {moves: [swim], also: [a swim]}
  boarding: {moves: [board]}
  jumping: {moves: [jump], also: [a jump]}
  sailing: {moves: [sail]}
  landing: {moves: [land], also: [going ashore]}
  a dolphin: {moves: [dolphin]}
  wind: {moves: [wind]}
  relocating a creature: {moves: [relocate]}
  sinking a tile: {moves: [sink, reveal, rescue], also: [sinking, a sinking tile]}
  a defence: {moves: [repel], also: [a defense]}
does:
  removes a swimmer: {events: ['.*<swimmer>'], also: [kills a swimmer, eats a swimmer, takes a swimmer]}
  removes a passenger: {events: ['.*<passenger>'], also: [kills a passenger, eats a passenger, takes a passenger]}
  removes an explorer on land: {events: ['.*<islander>'], also: [removes an explorer on a tile]}
  removes an explorer:
    also: [kills an explorer, eats an explorer, takes an explorer]
    events: ['.*<(swimmer|passenger|islander|afoot)>']
  removes a boat: {events: ['.*<boat>'], also: [sinks a boat, wrecks a boat, destroys a boat, removes a ship]}
  removes a shark: {events: ['.*<shark>']}
  removes a whale: {events: ['.*<whale>']}
  removes a serpent: {events: ['.*<serpent>'], also: [removes a sea serpent]}
  removes a creature: {events: ['.*<(shark|whale|serpent)>']}
  makes a swimmer: {events: ['sink\.falls', 'whale\.attack', 'swim\.entering-counts ']}
  saves an explorer: {events: ['land\.safe']}
  brings a boat: {events: ['tile\.boat ']}
  brings a creature: {events: ['tile\.(shark|whale) ']}
  ends the game: {events: ['end\.volcano']}
