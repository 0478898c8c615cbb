# Where sources disagree or are silent. The layout is that of seeds/survive/readings.yaml; `key`
# lets a file give the choice as a key of its own, and `earlier` names the behaviour of release 0.3.0.
readings:
  migration:
    why: The rulebook moves the full number, or all that is there; the guide says up to.
    governs: [migrate.amount/exact, migrate.amount/none]
    guide: up-to
    earlier: up-to
    values:
      exact: {source: publisher, says: "A migration moves the card's full number, or all that there is."}
      up-to: {source: guide, says: A migration moves any number up to the card's.}
  schooling-from:
    why: The transcription and a transcript of the app's tutorial differ.
    governs: [trait.schooling]
    values:
      "5": {source: community, says: "A species with Schooling cannot be attacked at five or more population, and ages one more."}
      "6": {source: community, says: "A species with Schooling cannot be attacked at six or more population, and ages one more."}
  migration-shortfall:
    why: The rulebook and the guide move only what is there; the Japanese publisher's FAQ finishes the last migration from the reserve.
    governs: [migrate.shortfall]
    guide: none
    earlier: reserve
    values:
      none: {source: publisher, says: "A migration takes only what its zone holds, and all 60 of the reserve go to Zone 3."}
      reserve: {source: publisher, says: A migration that empties the Ocean may be finished from the reserve.}
  feeding-after-overpopulation:
    why: The rulebook ends the feeding of a species that overpopulates from its own; the guide is silent.
    governs: [overpopulation.ends-feeding]
    guide: "yes"
    earlier: "yes"
    values:
      "no": {source: publisher, says: A species that overpopulates from its own feeding feeds no more on that turn.}
      "yes": {source: guide, says: Overpopulation does not cost a species its further feedings.}
  gene-pool:
    why: The rulebook has two piles, of which only the tops are taken and an empty one is refilled; the guide names no piles.
    governs: [draw.gene-pool]
    guide: open
    earlier: open
    values:
      piles: {source: publisher, says: "The Gene Pool is two piles. Only a top card is taken, and an emptied pile restarts from the Deep deck."}
      open: {source: guide, says: "Any card in the Gene Pool may be taken, and it is not replaced."}
  feeding:
    why: No source says; the guide reads as required where it is possible.
    governs: [feed.required]
    guide: required
    values:
      required: {source: assumed, says: A player who can feed must.}
      optional: {source: assumed, says: A player may skip feeding.}
  cambrian-same-turn:
    why: The rulebook counts it at once; the guide does not cover the turn in progress.
    governs: [cambrian.trigger/same-turn]
    values:
      "yes": {source: publisher, says: The Cambrian Explosion counts for the rest of the turn in which it happens.}
      "no": {source: house, says: The Cambrian Explosion counts from the next turn.}
  playing-cards:
    why: The guide and the rulebook read as an order, and give no way to hold back.
    governs: [cards.count/required]
    guide: required
    values:
      required: {source: guide, says: A player plays the turn's card or cards before feeding.}
      optional: {source: house, says: A player may play fewer cards than the turn allows.}
  extra-feeding:
    why: The rulebook has one species feed on a turn; the cards alone could be read as giving any species a feeding.
    governs: [feed.one-species/extra]
    values:
      same-species: {source: publisher, says: Only the species that is chosen to feed uses its extra feedings.}
      any-species: {source: house, says: Every species may use its extra feedings beside the turn's one.}
  cleaner-self:
    why: No source covers a Cleaner on the species that feeds.
    governs: [species.adjacency/self]
    values:
      "no": {source: assumed, says: A species' own Cleaner does not gain from its feeding.}
      "yes": {source: assumed, says: A species' own Cleaner gains from its feeding too.}
  overpopulation-drop:
    why: No source says what a species falls to when its capacity is not ten.
    governs: [overpopulation.drop/capacity]
    values:
      five: {source: assumed, says: It falls to five whatever its capacity.}
      half: {source: assumed, says: "It falls to half its capacity, rounded down."}
  detritus:
    why: The transcription does not make clear who pays for Detritus.
    governs: [scenario.effect/detritus]
    values:
      migrator: {source: assumed, says: Under Detritus the player who migrates returns population.}
      everyone: {source: assumed, says: Under Detritus every player returns population after any migration.}
house rules:
  variant:
    why: The printed game for beginners.
    governs: [setup.reef-variant]
    key: true
    values:
      full: {source: guide, says: The full game has Deep cards and two random Scenarios.}
      reef: {source: guide, says: The Reef Variant is played with no Deep cards.}
  deep-payment:
    why: The rulebook has the cost paid first, which can switch a Scenario off before the trait is placed.
    governs: [deep.cost/order]
    earlier: after
    values:
      before: {source: publisher, says: The cost is paid before the trait is placed.}
      after: {source: house, says: The trait is placed before its cost is paid.}
  full-deep-hand:
    why: The rulebook counts Deep cards towards the six, even if that leaves no card to play.
    governs: [draw.refill/deep]
    earlier: draws-one
    values:
      draws-none: {source: publisher, says: Deep cards count towards the six.}
      draws-one: {source: house, says: "Before the Cambrian Explosion, a full hand of Deep cards still draws one Surface card to play."}
  aging-without-species:
    why: The rulebook gives every turn an Aging phase, so a Scenario that acts in it needs no species of the player's.
    governs: [age.amount/no-species]
    earlier: skipped
    values:
      resolved: {source: publisher, says: A player with no species has an Aging phase all the same.}
      skipped: {source: house, says: A player with no species may skip the Aging phase and the Scenarios that act in it.}
  unclear-input:
    why: Release 0.3.0 took some keys that were given as `?` at their defaults, and skipped some words that did not fit.
    governs: [cards.typed/unclear]
    earlier: ignored
    values:
      reported: {source: assumed, says: "A `?` is asked about where it decides, and a word that does not fit is refused."}
      ignored: {source: house, says: "A `?` for `variant` or for a mark of the turn is taken as its default, and a word that does not fit is skipped."}
