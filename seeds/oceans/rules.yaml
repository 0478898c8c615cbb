# Oceans' rules, in our own words. An id is the game's name and a key here.
# The layout is that of seeds/survive/rules.yaml.

setup.players:
  source: guide
  section: Players
  says: Two to four play, each with species of their own in one food web.
setup.scenarios:
  source: guide
  section: Setting up
  says: Zones 1 and 2 each get a random Scenario beneath them, and Zone 1 gets the Cambrian Explosion card.
setup.reef-variant:
  source: guide
  section: Setting up
  says: The Reef Variant, for beginners, is played with no Deep cards.
  clauses:
    scenarios: {source: publisher, says: Its Scenarios are Abundance and Fertile.}
    cambrian: {source: assumed, says: "When Zone 1 empties, players still play two cards and age two."}
  overrides: [setup.scenarios, setup.gene-pool, draw.deep]
setup.hands:
  source: guide
  section: Setting up
  says: Each player starts with six Surface cards.
  requires: [setup.players]
setup.gene-pool:
  source: guide
  section: Setting up
  says: The Gene Pool starts as two Deep cards, face up.
setup.population:
  source: guide
  section: Setting up
  says: Sixty population wait in reserve. The Reef and the three Ocean zones share 100 for two players, 120 for three and 140 for four.
  clauses:
    even: {source: publisher, says: The four piles are about equal.}
  requires: [setup.players]
setup.opening-migration:
  source: guide
  section: Setting up
  says: The top Surface card is discarded, and Zone 3 gets its number from the Reef and as many again from Zone 1.
  requires: [setup.population]
setup.bonus:
  source: guide
  section: Setting up
  says: In turn order the point tokens are 4 and 0 for two players; 6, 4 and 0 for three; 7, 6, 4 and 0 for four.
  requires: [setup.players]
secret.screen:
  source: guide
  section: Setting up
  says: A player's hand and score pile stay hidden behind a screen.

turn.clockwise:
  source: guide
  section: Take a turn
  says: Turns pass clockwise.
  requires: [setup.players]
turn.order:
  source: guide
  section: Take a turn
  says: A turn has four phases in a fixed order. They are playing cards, feeding, aging and drawing.
  requires: [turn.clockwise]

cards.count:
  source: guide
  section: Take a turn
  says: A player plays one card a turn or, once the Cambrian Explosion has happened, two in succession.
  clauses:
    required: {source: guide, section: Take a turn, says: The turn's card or cards are played before feeding.}
    explosion: {source: publisher, says: "If the Explosion begins while a player is playing cards, their second card is optional."}
    unable: {source: assumed, says: A player who holds no card that can be played goes on without.}
  requires: [turn.order]
cards.held:
  source: publisher
  says: A card is played or discarded from the player's own hand.
  clauses:
    unique: {source: guide, section: Terminology, says: There is only one of each Deep card.}
  requires: [setup.hands]
cards.precedence:
  source: publisher
  says: Where they clash, a trait beats a Scenario, and a Scenario beats the core rules.
  requires: [scenario.effect, evolve.add-trait]
cards.typed:
  source: assumed
  says: A position may correct any card or describe a new one.
  clauses:
    table: {source: house, says: The card does what the position says.}
    unclear: {source: assumed, says: "A `?` is asked about where it decides, and a word that does not fit is refused."}
  overrides: [deep.effect, scenario.effect]
cards.by-hand:
  source: assumed
  says: What the referee cannot work out of a card, the table applies with `adjust`, and is taken at its word.
  requires: [deep.effect]

evolve.new-species:
  source: guide
  section: Take a turn
  says: A card may start a new species, and a player may have any number of them.
  clauses:
    empty: {source: assumed, says: A new species has no population.}
  requires: [cards.count]
evolve.placement:
  source: publisher
  says: A new species goes at either end of its owner's row, or between two species in it.
  requires: [evolve.new-species]
evolve.add-trait:
  source: guide
  section: Take a turn
  says: A card may join one of the player's own species as a trait, and works from that moment.
  requires: [cards.count]
evolve.trait-limit:
  source: guide
  section: Take a turn
  says: A species has room for three traits, unless a card says otherwise.
  clauses:
    falls: {source: assumed, says: "When a limit falls, the owner removes traits at once until the species is within it."}
  requires: [evolve.add-trait]
evolve.duplicates:
  source: publisher
  says: A species may have the same trait more than once, and each copy counts.
  requires: [evolve.add-trait]
evolve.remove-trait:
  source: guide
  section: Take a turn
  says: A player may remove traits from their own species while playing cards, and at no other time.
  requires: [evolve.add-trait, turn.order]
  triggers: [evolve.removed-card]
evolve.removed-card:
  source: publisher
  says: A removed Surface trait is discarded and a Deep one leaves the game. The trait limit and overpopulation are then checked again.
  requires: [evolve.remove-trait]
  triggers: [overpopulation.drop, evolve.trait-limit]

migrate.amount:
  source: guide
  section: Take a turn
  says: A card may be discarded to move population, and never more than its migration number.
  clauses:
    exact: {source: publisher, says: "It moves the full number, or all that is there if that is less."}
    none: {source: publisher, says: "From an empty zone, that is none at all."}
    numbers: {source: community, says: Surface cards are numbered from 5 to 11.}
  requires: [cards.count]
migrate.two-zones:
  source: guide
  section: Take a turn
  says: A migration goes from a single water zone, which is the Reef or an Ocean zone, to a single other one.
  requires: [migrate.amount]
migrate.shortfall:
  source: publisher
  says: A migration that empties the Ocean moves only what is there, and the whole reserve then goes to Zone 3.
  requires: [migrate.amount]
  triggers: [end.trigger]

species.present:
  source: assumed
  says: A move names species and traits that are on the table.
species.adjacency:
  source: publisher
  says: All players' species form one ring round the table, so a player's leftmost is next to the following player's rightmost.
  clauses:
    self: {source: assumed, says: A species' own Cleaner does not gain from its feeding.}
  requires: [evolve.placement]
species.capacity:
  source: publisher
  says: A species board has ten spaces, and the tenth is the fishbone.
  clauses:
    falls: {source: assumed, says: A species that cannot overpopulate gives up what no longer fits when its board shrinks.}

feed.one-species:
  source: guide
  section: Take a turn
  says: One of the player's own species feeds, once, by foraging or by attacking.
  clauses:
    extra: {source: publisher, says: Only the species that is chosen to feed uses its extra feedings.}
  requires: [turn.order]
feed.required:
  source: assumed
  says: A player who can feed must.
  requires: [feed.one-species]
feed.forage:
  source: guide
  section: Take a turn
  says: To forage is to take the sum of the species' forage icons from the Reef.
  requires: [feed.one-species]
  triggers: [feed.resolution-order]
feed.attack:
  source: guide
  section: Take a turn
  says: To attack is to take the sum of the species' attack icons from one other species, which may have the same owner.
  requires: [feed.one-species]
  triggers: [feed.resolution-order]
feed.default-one:
  source: guide
  section: Take a turn
  says: A species with no icon of the kind forages or attacks for one.
  clauses:
    scenario: {source: assumed, says: "An icon that a Scenario gives takes the place of the one, as a trait's does."}
  requires: [feed.forage, feed.attack]
feed.shell:
  source: guide
  section: Take a turn
  says: Each point of the defender's shell saves one population from an attack.
  clauses:
    value: {source: publisher, says: "It lowers what is taken, and not the attacker's attack value."}
    defensive: {source: publisher, says: "The defensive traits, some of which give shell, are those with a black text box."}
  requires: [feed.attack]
feed.needs-space:
  source: guide
  section: Take a turn
  says: Only a species with an empty space on its board can feed.
  requires: [feed.one-species, species.capacity]
feed.needs-yield:
  source: guide
  section: Take a turn
  says: A feeding that would take no population is not allowed.
  requires: [feed.one-species]
feed.full-amount:
  source: guide
  section: Take a turn
  says: A species takes all that it can, as far as its board has room, even onto the fishbone.
  requires: [feed.needs-space]
  triggers: [overpopulation.drop]
feed.cannot:
  source: publisher
  says: A cannot-forage or cannot-attack icon bars that kind of feeding.
  clauses:
    other-icons: {source: publisher, says: It does so whatever the species' other icons say.}
  overrides: [feed.default-one]
feed.resolution-order:
  source: guide
  section: Surface and Deep
  says: Triggered traits are resolved first, then overpopulation, and Scenarios last.
  triggers: [overpopulation.drop, scenario.purple]
feed.trigger-order:
  source: assumed
  says: Traits that trigger together go clockwise from the player on turn, left to right in each row, and what each sets off comes before the next.
  requires: [feed.resolution-order]
feed.chain-ends:
  source: assumed
  says: Cards that keep setting each other off stop after 300 effects in one chain.
  requires: [feed.resolution-order]

gain.from-ocean:
  source: publisher
  says: A gain comes from the first Ocean zone that has population, and never from the Reef.
  clauses:
    room: {source: publisher, says: "A card gives a species no more than its board has room for, fishbone included."}
    sum: {source: assumed, says: Additions to a gain come before doubling.}
  triggers: [cambrian.trigger, end.trigger, overpopulation.drop]
leech.not-attack:
  source: assumed
  says: Leeching takes population from a species whatever its shell, and counts as neither a feeding nor an attack.
  overrides: [feed.shell]
overpopulation.drop:
  source: guide
  section: Take a turn
  says: A species with population on its fishbone falls to five, and the rest goes to a single water zone.
  clauses:
    owner: {source: publisher, says: Its owner picks the zone.}
    timing: {source: assumed, says: "It is also checked whenever a card fills a board outside a feeding, as a leech can."}
    capacity: {source: assumed, says: It falls to five whatever its capacity.}
  requires: [species.capacity]
  triggers: [overpopulation.ends-feeding]
overpopulation.ends-feeding:
  source: publisher
  says: A species that overpopulates from its own feeding feeds no more on that turn. Another species' overpopulation does not stop it.
  requires: [overpopulation.drop]
  overrides: [trait.tentacled]

age.amount:
  source: guide
  section: Take a turn
  says: Each of the player's species puts one population into the score pile, or two once the Cambrian Explosion has happened.
  clauses:
    unscored: {source: assumed, says: Population that ages and is not scored goes to the Reef.}
    no-species: {source: publisher, says: A player with no species has an Aging phase all the same.}
  requires: [turn.order]
  triggers: [age.extinction]
age.extinction:
  source: guide
  section: Take a turn
  says: A species that cannot age in full scores what it has, and is removed with its traits.
  requires: [age.amount]
age.only-then:
  source: guide
  section: Terminology
  says: A species with no population stays in play until its owner's Aging phase.
  requires: [age.extinction]

draw.deep:
  source: guide
  section: Take a turn
  says: Drawing may start with one Deep card, taken from the Gene Pool or kept out of three drawn, whose other two go face up on the Gene Pool.
  requires: [turn.order, setup.gene-pool]
  triggers: [draw.gene-pool]
draw.gene-pool:
  source: publisher
  says: The Gene Pool is two piles. Only a top card is taken, an emptied pile restarts from the Deep deck, and two cards put back go one on each.
  requires: [draw.deep]
draw.discard:
  source: guide
  section: Take a turn
  says: Next the player may discard any Surface cards.
  clauses:
    deep: {source: publisher, says: A Deep card cannot be discarded.}
  requires: [turn.order]
draw.refill:
  source: guide
  section: Take a turn
  says: Last, the player draws Surface cards until the hand has six cards.
  clauses:
    deep: {source: publisher, says: Deep cards count towards the six.}
  requires: [turn.order]
  triggers: [draw.reshuffle]
draw.reshuffle:
  source: publisher
  says: When the Surface deck runs out, the discards are shuffled into a new one.
  requires: [draw.refill]

cambrian.trigger:
  source: guide
  section: Surface and Deep
  says: The Cambrian Explosion happens the first time that Zone 1 is empty, and refilling the zone does not undo it.
  clauses:
    same-turn: {source: publisher, says: It counts for the rest of the turn in which it happens.}
  requires: [setup.scenarios]
deep.after-cambrian:
  source: guide
  section: Surface and Deep
  says: No Deep card is played before the Cambrian Explosion.
  requires: [cambrian.trigger]
deep.cost:
  source: guide
  section: Surface and Deep
  says: A Deep trait costs its migration number, paid from the score pile into a single water zone.
  clauses:
    order: {source: publisher, says: The cost is paid before the trait is placed.}
    bound: {source: assumed, says: A Deep card's number that is not typed is somewhere from 0 to 15.}
    guess: {source: assumed, says: "With `guesses: yes`, what is not known of a Deep card is the referee's guess."}
  requires: [deep.after-cambrian, evolve.add-trait]
deep.migration:
  source: guide
  section: Surface and Deep
  says: Migrating with a Deep card is free, and the card leaves the game.
  requires: [deep.after-cambrian, migrate.amount]
  overrides: [deep.cost]
deep.effect:
  source: community
  says: A Deep trait does what its card says.
  requires: [deep.after-cambrian]

scenario.blue:
  source: guide
  section: Surface and Deep
  says: A blue Scenario is in force for as long as its zone is empty.
  requires: [setup.scenarios]
  triggers: [scenario.effect]
scenario.purple:
  source: guide
  section: Surface and Deep
  says: A purple Scenario takes effect once, every time that its zone empties.
  requires: [setup.scenarios]
  triggers: [scenario.effect]
scenario.effect:
  source: community
  says: A Scenario does what its card says, to every species.
  clauses:
    scope: {source: publisher, says: It holds for all players' species alike.}
    detritus: {source: assumed, says: Under Detritus the player who migrates returns population.}
    shell: {source: assumed, says: "A Scenario that lets an empty species be attacked does not lift its shell."}
    passing: {source: assumed, says: Under Mass Migration a species joins its new row at the end that it was next to.}
  requires: [setup.scenarios]

end.trigger:
  source: guide
  section: End-of-round care
  says: When the three Ocean zones are all empty, Zone 3 gets the reserve of 60, and the last round is on.
  requires: [setup.population]
  triggers: [end.last-turn, end.unlimited]
end.last-turn:
  source: guide
  section: End-of-round care
  says: The game then ends with the turn of the last player, who has the token worth nothing.
  requires: [end.trigger, setup.bonus]
  triggers: [score.total]
end.unlimited:
  source: guide
  section: End-of-round care
  says: In the last round population and species boards do not run out, and substitutes stand in for any that are missing.
  requires: [end.trigger]
score.total:
  source: guide
  section: End of game
  says: A player scores the score pile, the population on their species and their point token. The highest total wins.
  requires: [age.amount, setup.bonus]
score.tie:
  source: guide
  section: End of game
  says: Of players who tie, the one with the most traits in play wins.
  clauses:
    shared: {source: assumed, says: "If that ties too, they share the win."}
  requires: [score.total]

trait.apex-predator:
  source: community
  says: Apex Predator gives attack 3 and shell 2, and the species cannot forage.
  requires: [feed.attack, feed.shell, feed.cannot]
trait.filter-feeder:
  source: community
  says: Filter Feeder gives forage 5. The species cannot attack, and never overpopulates.
  requires: [feed.forage, feed.cannot]
  overrides: [overpopulation.drop]
trait.speed:
  source: community
  says: Speed gives forage 2, attack 2 and shell 2, and room for one more trait.
  requires: [feed.forage, feed.attack, feed.shell]
  overrides: [evolve.trait-limit]
trait.inking:
  source: community
  says: Inking gives shell 4.
  requires: [feed.shell]
trait.schooling:
  source: community
  says: A species with Schooling cannot be attacked at five or more population, and ages one more.
  overrides: [feed.attack, age.amount]
trait.transparent:
  source: community
  says: A Transparent species cannot be attacked or leeched while the Reef has population.
  overrides: [feed.attack, leech.not-attack]
trait.tentacled:
  source: community
  says: A Tentacled species may feed once more.
  clauses:
    example: {source: publisher, says: The rulebook's worked example has it attack twice.}
  overrides: [feed.one-species]
trait.parasitic:
  source: community
  says: Just before its owner's Feeding phase, a Parasitic species leeches 2 from the neighbour that the card points at.
  requires: [leech.not-attack, species.adjacency]
trait.symbiotic:
  source: community
  says: A Symbiotic species gains 1 after the neighbour that the card points at feeds.
  clauses:
    example: {source: publisher, says: The rulebook's worked example has it gain 1 when its neighbour attacks.}
  requires: [gain.from-ocean, species.adjacency]
trait.bottom-feeder:
  source: community
  says: A Bottom Feeder gains 2 after the neighbour that the card points at is attacked.
  clauses:
    example: {source: publisher, says: The rulebook's worked example has each copy gain 2.}
  requires: [gain.from-ocean, species.adjacency]
trait.shark-cleaner:
  source: community
  says: After a species with attack 3 or more attacks, the nearest Shark Cleaner on each side of it gains 2.
  requires: [gain.from-ocean, species.adjacency]
trait.whale-cleaner:
  source: community
  says: After a species with forage 3 or more forages, the nearest Whale Cleaner on each side of it gains 3.
  requires: [gain.from-ocean, species.adjacency]
