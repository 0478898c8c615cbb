Feature: Feeding

  Background:
    Given the position:
      """
      game: oceans
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      species:
        north:
          - 2 fish
          - 4 fish
        south: 6 fish
      """

  @oceans.species.adjacency
  Rule: All species form one ring

    Example: A player's leftmost is next to the following player's rightmost
      Given the position says "players: north, east, south"
      And north1 has 2 fish, bottom feeder left
      And east1 has 3 fish
      And east2 has 3 fish
      When north tries "attack north2 east2"
      Then the ledger is "1 from east2 to north2, 2 from zone1 to north1"

    Example: And the rightmost to the previous player's leftmost
      Given the position says "players: north, east, south"
      And north2 has 2 fish, bottom feeder right
      And south2 has 3 fish
      And east1 has 3 fish
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 2 from zone1 to north2"

  @oceans.species.capacity
  Rule: A board has ten spaces

    Example: Eleven do not fit
      Given north1 has 11 fish
      Then the position is impossible under oceans.species.capacity

    Example: A board that shrinks sheds what no longer fits
      Given the step is cards
      And the position says "cambrian: yes"
      And north1 has 14 fish, blubber, filter feeder
      When north tries "remove north1 blubber; overflow reef"
      Then it sets off oceans.species.capacity
      And the ledger is "4 from north1 to reef"

    Example: Population is not put onto a board by hand without room
      Given north1 has 8 fish, filter feeder
      When the move is "adjust 3 from reef to north1"
      Then it is illegal under oceans.species.capacity
      When the move is "adjust 2 from reef to north1"
      Then it is legal under oceans.cards.by-hand

  @oceans.feed.one-species
  Rule: One species feeds, once

    Example: Not a second species
      When north tries "forage north1; forage north2"
      Then it is illegal under oceans.feed.one-species

    Example: Not the same one again
      When north tries "forage north1; attack north1 south1"
      Then it is illegal under oceans.feed.one-species

    Example: Not another player's species
      When north tries "forage south1"
      Then it is illegal under oceans.feed.one-species

    Example: An extra feeding is the chosen species' own
      Given north2 has 4 fish, tentacled
      When north tries "forage north1; forage north2"
      Then it is illegal under oceans.feed.one-species
      And the source of oceans.feed.one-species here is publisher
      And by extra-feeding=any-species it would be legal

    Example: A feeder that dies has still had the feeding
      Given the position says "zones: 0, 25, 25"
      And the position says "cambrian: yes"
      And the position says "scenario1: epizootic"
      And north1 has 9 fish
      When north tries "forage north1; forage north1"
      Then it is illegal under oceans.feed.one-species
      When north tries "age"
      Then it is legal under oceans.age.amount

    Example: With no turn typed, it is that of the feeder's owner
      Given the position:
      """
      game: oceans
      players: north, south
      south1: 3 fish, apex predator
      north1: 4 fish
      """
      When the move is "south1 attacks north1"
      Then the ruling says "taken to be south's"
      When the move is "attack south1 north1"
      Then it is illegal under oceans.feed.one-species

    Example: It is not known whether the species has fed
      Given north1 has 2 fish, inking
      And the position says "north1 fed: ?"
      When north tries "forage north1"
      Then it depends under oceans.feed.one-species on "How has north1 fed"
      And with "north1 fed: none" it would be legal
      And with "north1 fed: forage" it would be illegal

    Example: The feedings are listed
      Given south1 has 6 fish, inking
      Then the legal moves are "forage north1, forage north2, attack north1 north2, attack north2 north1"
      When the move is "forage north1"
      And the move is "forage north2"
      Then it is illegal under oceans.feed.one-species
      And the legal moves are "age"

    Example: Only the species that was chosen has its second listed
      Given north2 has 4 fish, tentacled, filter feeder
      And north1 has 2 fish
      And reef has 6
      And the moves so far are "forage north2"
      Then the legal moves are "forage north2, pass, age"
      When the move is "forage north1"
      Then it is illegal under oceans.feed.one-species

    Example: Nobody has fed on another player's turn
      Given the position says "south1 fed: forage"
      Then the position is impossible under oceans.feed.one-species

    Example: Nor while playing cards
      Given the step is cards
      And the position says "north1 fed: forage"
      Then the position is impossible under oceans.feed.one-species

    Example: A file may say that a species has fed
      Given the position says "north1 fed: forage"
      When the move is "forage north2"
      Then it is illegal under oceans.feed.one-species

    Example: A feeder that is gone leaves no extra feeding for another
      Given the position says "feeder gone: yes"
      And north2 has 4 fish, tentacled
      When the move is "forage north2"
      Then it is illegal under oceans.feed.one-species
      And by extra-feeding=any-species it would be legal
      When the move is "age; draw"
      Then the position now says "feeder gone: nothing"

  @oceans.feed.required
  Rule: A player who can feed must

    Example: With a feeding to take
      When north tries "age"
      Then it is illegal under oceans.feed.required
      And the ruling rests on assumed
      And by feeding=optional it would be legal

    Example: With none
      Given reef has 0
      And north2 has 0 fish
      And north1 has 0 fish
      And south1 has 6 fish, inking
      When north tries "age"
      Then it is legal under oceans.feed.required

    Example: An attack on one's own species counts
      Given reef has 0
      And south1 has 6 fish, inking
      When north tries "pass"
      Then it is illegal under oceans.feed.required
      And they could instead "attack north1 north2"

    Example: Where feeding is optional, passing is listed
      Given the table plays by feeding=optional
      And north1 has 2 fish, filter feeder
      And north2 has 10 fish, filter feeder
      Then the legal moves are "forage north1, pass, age"
      When the move is "pass"
      Then it is legal under oceans.feed.required
      And the position now says "step: age"

    Example: Drawing skips both the feeding and the order
      When the move is "draw"
      Then it is illegal under oceans.feed.required and oceans.turn.order

  @oceans.feed.forage
  Rule: A forage takes the sum of its icons from the Reef

    Example: Five and two
      Given north1 has 0 fish, filter feeder, speed
      When north tries "forage north1"
      Then it is legal under oceans.feed.forage
      And the ledger is "7 from reef to north1"
      And reef now has only 5

    Example: Not from an Ocean zone
      When north tries "forage north1 zone1"
      Then it is illegal under oceans.feed.forage

    Example: Not more than its icons
      When north tries "forage north1 2"
      Then it is illegal under oceans.feed.forage

    Example: Two Scenarios that are not typed cannot stop a plain forage
      Given the position says "zones: 0, 0, 9"
      And the position says "cambrian: yes"
      And the position says "scenarios: ?"
      When north tries "forage north1"
      Then it is legal under oceans.feed.forage
      And the ruling says "Which Scenario"

    Example: Its own number may be said
      When the move is "forage north1 reef 1"
      Then it is legal under oceans.feed.forage
      And it sets off oceans.feed.forage and oceans.turn.order
      And the position now says "step: age"

    Example: No more than the Reef has
      Given reef has 3
      And north1 has 0 fish, filter feeder
      When the move is "forage north1 5"
      Then it is illegal under oceans.feed.full-amount
      When the move is "forage north1"
      Then it sets off oceans.feed.forage
      And the ledger is "3 from reef to north1"

    Example: Not from a species
      When the move is "forage north1 north2"
      Then it is illegal under oceans.feed.forage

    Example: Nothing is lost by it
      When the move is "forage north1"
      Then it is legal under oceans.feed.forage
      And nothing is lost

  @oceans.feed.attack
  Rule: An attack takes the sum of its icons from one other species

    Example: With the zones not typed, no Scenario is taken to be in force
      Given the position says "zones: ?"
      And the position says "scenarios: protective shells, none"
      When north tries "attack north1 south1"
      Then it is legal under oceans.feed.attack
      And the ruling says "put no Scenario in force"

    Example: Three and two
      Given north1 has 0 fish, apex predator, speed
      When north tries "attack north1 south1"
      Then it is legal under oceans.feed.attack
      And the ledger is "5 from south1 to north1"

    Example: One of the player's own
      When north tries "attack north1 north2"
      Then it is legal under oceans.feed.attack
      And north2 now has only 3 fish

    Example: Not itself
      When north tries "attack north1 north1"
      Then it is illegal under oceans.feed.attack

    Example: Not a water zone
      When the move is "attack north1 reef"
      Then it is illegal under oceans.feed.attack

    Example: The rulebook's attack of three, three and two
      Given north1 has 0 fish, 2 apex predator, speed
      And south1 has 9 fish
      When north tries "attack north1 south1"
      Then it is legal under oceans.feed.attack
      And the ledger is "8 from south1 to north1"

  @oceans.feed.default-one
  Rule: With no icon the value is one

    Example: A forage
      When north tries "forage north1"
      Then it is legal under oceans.feed.default-one
      And the ledger is "1 from reef to north1"

    Example: An icon replaces the one, and does not add to it
      Given north2 has 0 fish, speed
      And reef has 2
      And the moves so far are "forage north2; age; draw"
      And the position says "hands: south: inking 5"
      When south tries "migrate 5 zone1 reef; attack south1 north1"
      Then it is legal under oceans.feed.default-one
      And north2 now has only 1 fish, speed

    Example: That a Scenario's icon replaces it too is assumed
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: biodiverse reef, none"
      When north tries "forage north1"
      Then the ledger is "2 from reef to north1"
      And the ruling says "takes the place of the usual one"

  @oceans.feed.shell
  Rule: Shell is taken off the attack

    Example: Five against four
      Given north1 has 0 fish, apex predator, speed
      And south1 has 6 fish, inking
      When north tries "attack north1 south1"
      Then it is legal under oceans.feed.shell
      And the ledger is "1 from south1 to north1"

    Example: Three against four
      Given north1 has 0 fish, apex predator
      And south1 has 6 fish, inking
      When north tries "attack north1 south1"
      Then it is illegal under oceans.feed.shell, oceans.feed.needs-yield
      And the ruling rests on community

    Example: Shell comes off the attack, not off the population
      Given north1 has 0 fish, apex predator, speed
      And south1 has 2 fish, speed
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"

    Example: The rulebook's shell of eight
      Given north1 has 0 fish, 3 apex predator
      And south1 has 6 fish, 2 inking
      When north tries "attack north1 south1"
      Then it is legal under oceans.feed.shell
      And the ledger is "1 from south1 to north1"

    Example: The attack value is not lowered, so a Shark Cleaner still gains
      Given north1 has 0 fish, apex predator
      And north2 has 0 fish, shark cleaner
      And south1 has 6 fish, speed
      When north tries "attack north1 south1"
      Then it is legal under oceans.feed.shell
      And the ledger is "1 from south1 to north1, 2 from zone1 to north2"

  @oceans.feed.needs-space
  Rule: The feeder needs an empty space

    Example: A full board, and the fishbone alone
      Given north1 has 10 fish, filter feeder
      And north2 has 9 fish, filter feeder
      When north tries "forage north1"
      Then it is illegal under oceans.feed.needs-space
      When north tries "forage north2"
      Then the ledger is "1 from reef to north2"

  @oceans.feed.needs-yield
  Rule: A feeding must take something

    Example: An empty Reef
      Given reef has 0
      When north tries "forage north1"
      Then it is illegal under oceans.feed.needs-yield

    Example: A species with no population
      Given south1 has 0 fish
      When north tries "attack north1 south1"
      Then it is illegal under oceans.feed.needs-yield
      When north tries "attack north1 north2"
      Then it is legal under oceans.feed.attack

    Example: A Reef that is not typed
      Given reef has ?
      When north tries "forage north1"
      Then it depends under oceans.feed.needs-yield on "the Reef"
      And with "reef: 0" it would be illegal
      And with "reef: 1 or more" it would be legal

    Example: A card may leave a forage of nothing
      Given the position says "cambrian: yes"
      And the position says "cards: idler: deep, forage -1"
      And north1 has 2 fish, idler
      When the move is "forage north1"
      Then it is illegal under oceans.feed.needs-yield

    Example: A Scenario that is not typed is taken not to be a promo
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: ?, none"
      And south1 has 0 fish
      When north tries "attack north1 south1"
      Then it is illegal under oceans.feed.needs-yield
      And the ruling says "taken not to be a promo"

  @oceans.feed.full-amount
  Rule: A species takes all that it can

    Example: Even onto the fishbone
      Given north1 has 8 fish, apex predator
      When north tries "attack north1 south1"
      Then it sets off oceans.feed.full-amount, oceans.overpopulation.drop
      And the ledger is "2 from south1 to north1"
      And south1 now has only 4 fish

    Example: It cannot hold back
      Given north1 has 8 fish, apex predator
      When north tries "attack north1 south1 1"
      Then it is illegal under oceans.feed.full-amount

  @oceans.feed.cannot
  Rule: A cannot icon bars that kind of feeding

    Example: Whatever the other icons say
      Given north1 has 0 fish, filter feeder, apex predator
      When north tries "forage north1"
      Then it is illegal under oceans.feed.cannot, oceans.trait.apex-predator
      When north tries "attack north1 south1"
      Then it is illegal under oceans.feed.cannot, oceans.trait.filter-feeder

  @oceans.feed.resolution-order
  Rule: Traits, then overpopulation, then Scenarios

    Example: All three in one feeding
      Given the position says "zones: 2, 25, 25"
      And the position says "scenarios: asteroid impact, none"
      And north1 has 9 fish
      And north2 has 4 fish, bottom feeder right
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 2 from zone1 to north2"
      And it sets off oceans.feed.resolution-order, oceans.overpopulation.drop
      When north tries "overflow reef"
      Then the ledger is "5 from north1 to reef, 3 from north1 to reef, 3 from north2 to reef, 3 from south1 to reef"

    Example: A trait can take a species off its fishbone in time
      Given the position says "cambrian: yes"
      And north1 has 9 fish
      And south1 has 6 fish, defensive spines
      And north2 has 9 fish, bottom feeder right
      When north tries "attack north1 south1"
      Then it sets off oceans.feed.resolution-order
      When north tries "overflow reef"
      Then north1 now has only 6 fish
      And north2 now has only 5 fish, bottom feeder right

    Example: Nothing is due that is no decision
      Given the position says "due: aging"
      Then the position is impossible under oceans.feed.resolution-order

    Example: No species overflows that has room
      Given the position says "due: overflow north1"
      Then the position is impossible under oceans.feed.resolution-order

    Example: No payment is due that the pile cannot meet
      Given the position says "due: pay 6"
      Then the position is impossible under oceans.feed.resolution-order

    Example: No card is to be kept with none drawn
      Given the position says "due: keep"
      Then the position is impossible under oceans.feed.resolution-order

  @oceans.feed.trigger-order
  Rule: Traits go clockwise from the player on turn

    Example: The player on turn gains first
      Given the position says "zones: 2, 25, 25"
      And north2 has 0 fish, symbiotic left
      And south1 has 0 fish, symbiotic right
      And south2 has 0 fish, symbiotic right
      And zone1 has 1
      When north tries "forage north1"
      Then it sets off oceans.feed.trigger-order
      And the ledger is "1 from reef to north1, 1 from zone1 to north2, 1 from zone2 to south2"

    Example: Two traits are enough to need an order
      Given north2 has 0 fish, symbiotic left
      And south1 has 0 fish, symbiotic right
      When the move is "forage north1"
      Then it sets off oceans.feed.trigger-order and oceans.gain.from-ocean

  @oceans.feed.chain-ends
  Rule: A chain always ends

    Example: Two cards that feed each other for ever
      Given the position says "cambrian: yes"
      And the position says "cards: echo: deep, it loses 1 when another species gains, gain 1 when another species gains, gain 1 when it forages"
      And north1 has 2 fish, echo
      And south1 has 2 fish, echo
      When north tries "forage north1"
      Then it sets off oceans.feed.chain-ends
      And the position now says "step: age"

  @oceans.gain.from-ocean
  Rule: Gains come from the first Ocean zone with population

    Example: Never from the Reef
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And north2 has 0 fish, symbiotic left
      When north tries "forage north1"
      Then it sets off oceans.gain.from-ocean
      And the ledger is "1 from reef to north1, 1 from zone2 to north2"

    Example: The next zone makes up the rest
      Given the position says "zones: 1, 25, 25"
      And north2 has 0 fish, bottom feeder right
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 1 from zone1 to north2, 1 from zone2 to north2"

    Example: A full board gains nothing
      Given north2 has 10 fish, symbiotic left, filter feeder
      When north tries "forage north1"
      Then it sets off oceans.gain.from-ocean
      And the ledger is "1 from reef to north1"

    Example: With the zones not typed the gain is still certain
      Given the position says "zones: ?"
      And north2 has 0 fish, symbiotic left
      When north tries "forage north1"
      Then the ledger is "1 from reef to north1, 1 from ocean to north2"

    Example: A gain is no way to feed
      Given north2 has 0 fish, symbiotic left
      Then "gain north2" is bad input that suggests "A trait sets that off"
      When north tries "forage north1"
      Then it sets off oceans.gain.from-ocean

    Example: A gain stops at the board's last space
      Given north2 has 9 fish, bottom feeder right, filter feeder
      When the move is "attack north1 south1"
      Then it sets off oceans.gain.from-ocean
      And the ledger is "1 from south1 to north1, 1 from zone1 to north2"
      And the ruling says "only 1 of 2 fit"

    Example: The rulebook's feeding example
      Given north1 has 2 fish, tentacled
      And north2 has 0 fish, symbiotic left, 2 bottom feeder right
      And south1 has 6 fish, filter feeder
      When north tries "attack north1 south1"
      Then it sets off oceans.gain.from-ocean
      And the ledger is "1 from south1 to north1, 1 from zone1 to north2, 2 from zone1 to north2, 2 from zone1 to north2"
      And north2 now has 5 fish
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 1 from zone1 to north2, 2 from zone1 to north2, 2 from zone1 to north2"
      And it sets off oceans.overpopulation.drop
      When north tries "overflow reef"
      Then north2 now has 5 fish
      And north1 now has 4 fish

  @oceans.leech.not-attack
  Rule: Leeching is neither an attack nor a feeding

    Example: It ignores shell and Schooling, and sets off no Bottom Feeder
      Given the step is cards
      And the position says "cards played: 1"
      And north2 has 0 fish, parasitic right
      And south1 has 6 fish, inking, schooling
      And south2 has 0 fish, bottom feeder left
      When north tries "forage north1"
      Then it sets off oceans.leech.not-attack
      And the ledger is "2 from south1 to north2, 1 from reef to north1"

  @oceans.overpopulation.drop
  Rule: A species on its fishbone falls to five

    Example: The excess goes to one zone
      Given north1 has 9 fish
      When north tries "forage north1; overflow zone2"
      Then it is legal under oceans.overpopulation.drop
      And the ledger is "5 from north1 to zone2"
      And north1 now has only 5 fish

    Example: Play waits for it
      Given north1 has 9 fish
      When north tries "forage north1; age"
      Then it is illegal under oceans.overpopulation.drop
      And they could instead "overflow reef"

    Example: Nine is safe
      Given north1 has 8 fish
      When north tries "forage north1; overflow reef"
      Then it is illegal under oceans.overpopulation.drop

    Example: The owner picks the zone, even out of turn
      Given south1 has 9 fish, symbiotic right
      And the moves so far are "forage north1"
      When north tries "overflow reef"
      Then it is illegal under oceans.overpopulation.drop
      And the source of oceans.overpopulation.drop here is publisher
      When south tries "overflow reef"
      Then it is legal under oceans.overpopulation.drop

    Example: A species typed on its fishbone is waiting
      Given north1 has 10 fish
      When north tries "overflow zone1"
      Then the ledger is "5 from north1 to zone1"

    Example: A larger board still falls to five
      Given the position says "cambrian: yes"
      And north1 has 18 fish, blubber
      When north tries "forage north1; overflow reef"
      Then the ledger is "14 from north1 to reef"
      And by overpopulation-drop=half it would be legal

    Example: Each water zone is listed for it
      Given north1 has 9 fish
      When the move is "forage north1"
      Then it sets off oceans.overpopulation.drop
      And the legal moves are "overflow reef, overflow zone1, overflow zone2, overflow zone3"
      When the move is "overflow reef"
      Then it is legal under oceans.overpopulation.drop
      And the ruling rests on firm sources

    Example: By the other reading, a larger board falls to half
      Given the table plays by overpopulation-drop=half
      And the position says "cambrian: yes"
      And north1 has 18 fish, blubber
      When the move is "forage north1; overflow reef"
      Then it sets off oceans.overpopulation.drop
      And the ledger is "10 from north1 to reef"

    Example: Two species overflow clockwise from the player on turn
      Given north1 has 9 fish
      And south1 has 9 fish, symbiotic right
      When the move is "forage north1; overflow reef"
      Then it is legal under oceans.overpopulation.drop
      And the ledger is "5 from north1 to reef"
      When the move is "overflow reef"
      Then the ledger is "5 from south1 to reef"

    Example: A board of ten falls to five by any reading
      Given the table plays by overpopulation-drop=half
      And north1 has 9 fish
      When the move is "forage north1; overflow reef"
      Then it sets off oceans.overpopulation.drop
      And the ledger is "5 from north1 to reef"

    Example: A file may say that it is due
      Given north1 has 10 fish
      And the position says "due: overflow north1"
      When the move is "overflow reef"
      Then it is legal under oceans.overpopulation.drop

    Example: That it is checked after a leech is assumed
      Given the step is cards
      And the position says "cards played: 1"
      And north2 has 8 fish, parasitic right
      When the move is "pass"
      Then it sets off oceans.overpopulation.drop
      And the ruling says "No feeding or removal of a trait is being resolved"

  @oceans.overpopulation.ends-feeding
  Rule: A species that overpopulates from its own feeding feeds no more

    Example: Tentacled does not feed again after it overpopulates
      Given north1 has 9 fish, tentacled
      And the moves so far are "forage north1; overflow reef"
      When north tries "forage north1"
      Then it is illegal under oceans.overpopulation.ends-feeding
      And by feeding-after-overpopulation=yes it would be legal

    Example: One short of the fishbone, it does
      Given north1 has 8 fish, tentacled
      And the moves so far are "forage north1"
      When north tries "forage north1"
      Then it is legal under oceans.overpopulation.ends-feeding

    Example: Nor does it attack, and the turn goes on
      Given north1 has 9 fish, tentacled
      When north tries "forage north1; overflow reef"
      Then it sets off oceans.overpopulation.ends-feeding
      And the legal moves are "pass, age"
      When north tries "attack north1 south1"
      Then it is illegal under oceans.overpopulation.ends-feeding
      When north tries "age"
      Then it is legal under oceans.age.amount

    Example: A gain that its own attack triggers counts as its feeding
      Given north2 has 7 fish, tentacled, bottom feeder right
      When north tries "attack north2 south1; overflow reef; forage north2"
      Then it is illegal under oceans.overpopulation.ends-feeding

    Example: Another species' overpopulation does not stop it
      Given north1 has 2 fish, tentacled
      And north2 has 9 fish, symbiotic left
      When north tries "forage north1; overflow reef; forage north1"
      Then it is legal under oceans.overpopulation.ends-feeding

    Example: Nor does its own from a leech before the feeding
      Given the step is cards
      And the position says "cards played: 1"
      And north2 has 8 fish, parasitic right, tentacled
      When north tries "pass; overflow reef; forage north2; forage north2"
      Then it is legal under oceans.overpopulation.ends-feeding

    Example: Nor does its own from a Scenario that comes into force after the feeding
      Given the position says "zones: 1, 25, 25"
      And the position says "scenarios: contagious proximity, none"
      And north1 has 6 fish, tentacled
      And north2 has 0 fish, symbiotic left
      When north tries "forage north1; overflow reef; forage north1"
      Then it is legal under oceans.overpopulation.ends-feeding

    Example: A species that scores its overflow has still overpopulated
      Given the position says "cambrian: yes"
      And north1 has 8 fish, draconic, tentacled
      When north tries "attack north1 south1; attack north1 south1"
      Then it is illegal under oceans.overpopulation.ends-feeding

    Example: It feeds twice again on its next turn
      Given north1 has 9 fish, tentacled
      And the moves so far are "forage north1; overflow reef; age; draw; evolve south1 inking; forage south1; age; draw"
      When north tries "evolve north2 inking; forage north1; forage north1"
      Then it is legal under oceans.overpopulation.ends-feeding

    Example: A file that has the feeder on its fishbone needs no more
      Given north1 has 10 fish, tentacled
      And the position says "north1 fed: forage"
      When north tries "overflow reef; forage north1"
      Then it is illegal under oceans.overpopulation.ends-feeding

    Example: A file that says only that it has fed is taken to mean no more
      Given north1 has 5 fish, tentacled
      And the position says "north1 fed: forage"
      When north tries "forage north1"
      Then it is legal under oceans.overpopulation.ends-feeding
      And the ruling says "taken not to have overpopulated"

    Example: Where the file does not know, the referee asks
      Given north1 has 5 fish, tentacled
      And the position says "north1 fed: forage"
      And the position says "north1 overpopulated: ?"
      When north tries "forage north1"
      Then it depends under oceans.overpopulation.ends-feeding on "overpopulated"
      And with "north1 overpopulated: yes" it would be illegal
      And with "north1 overpopulated: no" it would be legal

    Example: By the guide it feeds again
      Given the table plays by guide
      And north1 has 9 fish, tentacled
      When north tries "forage north1; overflow reef; forage north1"
      Then it is legal under oceans.overpopulation.ends-feeding
