Feature: The Cambrian Explosion, Deep cards and Scenarios

  Background:
    Given the position:
      """
      game: oceans
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      species:
        north: 4 fish
        south: 6 fish
      """

  @oceans.cambrian.trigger
  Rule: It happens when Zone 1 first empties

    Example: It lasts when the zone refills
      Given the position says "zones: 7, 25, 25"
      When north tries "migrate 7 zone1 reef"
      Then it sets off oceans.cambrian.trigger
      When north tries "migrate 5 reef zone1; forage north1; age"
      Then the ledger is "2 from north1 to north score"
      When north tries "draw"
      Then the position now says "cambrian: yes"

    Example: It counts on the same turn
      Given the position says "zones: 7, 25, 25"
      When north tries "migrate 7 zone1 reef; evolve north1 speed"
      Then it is legal under oceans.cards.count
      And the ruling rests on firm sources
      And by cambrian-same-turn=no it would be illegal

    Example: An empty Zone 1 means that it has happened
      Given the position says "zones: 0, 25, 25"
      Then the position is impossible under oceans.cambrian.trigger

    Example: Only Zone 1 sets it off
      Given the position says "zones: 20, 7, 25"
      When the move is "migrate 7 zone2 reef"
      Then the position now says "cambrian: no"
      When the move is "forage north1; age; draw; migrate 11 zone1 reef; forage south1; age; draw; migrate 9 zone1 reef"
      Then it sets off oceans.cambrian.trigger
      And the position now says "cambrian: this turn"

    Example: The last round means that it has happened
      Given the position says "last round: yes"
      Then the position is impossible under oceans.cambrian.trigger

    Example: In the Reef Variant it still gives two cards
      Given the position says "variant: reef"
      And the position says "zones: 7, 25, 25"
      When the move is "migrate 7 zone1 reef"
      Then it sets off oceans.cambrian.trigger and oceans.setup.reef-variant

    Example: The second card may be a Deep one
      Given the position says "zones: 7, 25, 25"
      When north tries "migrate 7 zone1 reef; evolve north1 tusks 2"
      Then it is legal under oceans.deep.after-cambrian
      And the ruling rests on firm sources

    Example: In the Feeding phase it is too late for a second card, but not for aging
      Given the position says "zones: 1, 25, 25"
      And south1 has 6 fish, symbiotic right
      When north tries "evolve north1 inking; forage north1"
      Then it sets off oceans.cambrian.trigger
      When north tries "evolve north1 speed"
      Then it is illegal under oceans.turn.order
      When north tries "age"
      Then the ledger is "2 from north1 to north score"

  @oceans.deep.after-cambrian
  Rule: Deep cards wait for the Cambrian Explosion

    Example: As a trait, before it
      When north tries "evolve north1 tusks 2"
      Then it is illegal under oceans.deep.after-cambrian

    Example: As a trait, after it
      Given the position says "cambrian: yes"
      When north tries "evolve north1 tusks 2"
      Then it is legal under oceans.deep.after-cambrian

    Example: To migrate, before it
      Given north holds tusks 2, inking 7
      When north tries "migrate 2 zone1 reef"
      Then it is illegal under oceans.deep.after-cambrian

    Example: None is in play before it
      Given north1 has 2 fish, tusks
      Then the position is impossible under oceans.deep.after-cambrian

    Example: A Deep card is not listed before it
      Given north holds tusks 2, inking
      Then the legal moves are "evolve north1 inking, evolve new 1 inking, evolve new 2 inking"
      When the move is "migrate tusks zone1 reef"
      Then it is illegal under oceans.deep.after-cambrian

  @oceans.deep.cost
  Rule: A Deep trait costs its number from the score pile

    Example: Five of five, into one zone
      Given the position says "cambrian: yes"
      And north holds tusks 5
      When north tries "evolve north1 tusks"
      Then it is legal under oceans.deep.cost
      When north tries "pay zone2"
      Then the ledger is "5 from north score to zone2"
      And the position now says "score north: 0"

    Example: Six of five
      Given the position says "cambrian: yes"
      And north holds tusks 6
      When north tries "evolve north1 tusks"
      Then it is illegal under oceans.deep.cost

    Example: Play waits for the payment
      Given the position says "cambrian: yes"
      And north holds tusks 5, inking
      When north tries "evolve north1 tusks; evolve north1 inking"
      Then it is illegal under oceans.deep.cost

    Example: A cost that is not typed decides
      Given the position says "cambrian: yes"
      When north tries "evolve north1 tusks"
      Then it depends under oceans.deep.cost on "number on Tusks"
      And with "tusks cost: 0 to 5" it would be legal
      And with "tusks cost: 6 to 15" it would be illegal

    Example: So does a score pile that is not typed
      Given the position says "cambrian: yes"
      And the position says "score: north: ?"
      And the position says "cards: tusks: cost 3"
      When north tries "evolve north1 tusks"
      Then it depends under oceans.deep.cost on "north's score pile"
      And with "north score: 3 or more" it would be legal

    Example: A pile that covers any cost needs no question
      Given the position says "cambrian: yes"
      And the position says "score: north: 30"
      When north tries "evolve north1 tusks"
      Then it is legal under oceans.deep.cost
      And the ruling rests on assumed

    Example: A Deep card that is too dear is listed only to migrate
      Given the position says "cambrian: yes"
      And reef has 0
      And the position says "zones: 0, 0, 25"
      And north holds tusks 6
      Then the legal moves are "migrate 6 reef zone1, migrate 6 reef zone2, migrate 6 reef zone3, migrate 6 zone1 reef, migrate 6 zone1 zone2, migrate 6 zone1 zone3, migrate 6 zone2 reef, migrate 6 zone2 zone1, migrate 6 zone2 zone3, migrate 6 zone3 reef, migrate 6 zone3 zone1, migrate 6 zone3 zone2"
      When the move is "evolve north1 tusks"
      Then it is illegal under oceans.deep.cost

    Example: One that can be paid for is listed as a trait too
      Given the position says "cambrian: yes"
      And reef has 0
      And the position says "zones: 0, 0, 25"
      And north holds tusks 5
      Then the legal moves are "migrate 5 reef zone1, migrate 5 reef zone2, migrate 5 reef zone3, migrate 5 zone1 reef, migrate 5 zone1 zone2, migrate 5 zone1 zone3, migrate 5 zone2 reef, migrate 5 zone2 zone1, migrate 5 zone2 zone3, migrate 5 zone3 reef, migrate 5 zone3 zone1, migrate 5 zone3 zone2, evolve north1 tusks, evolve new 1 tusks, evolve new 2 tusks"
      When the move is "evolve north1 tusks"
      Then it sets off oceans.deep.cost
      And the legal moves are "pay reef, pay zone1, pay zone2, pay zone3"

    Example: A cost of nothing needs no payment
      Given the position says "cambrian: yes"
      When the move is "evolve north1 tusks 0"
      Then it is legal under oceans.deep.cost
      And the position now says "due: nothing"
      When the move is "pay reef"
      Then it is illegal under oceans.deep.cost

    Example: A cost that the move gives rests on no guess
      Given the position says "cambrian: yes"
      When the move is "evolve north1 tusks 2"
      Then it is legal under oceans.deep.cost
      And the ruling rests on firm sources
      When south tries "pay reef"
      Then it is illegal under oceans.deep.cost
      When the move is "pay reef"
      Then it is legal under oceans.deep.cost

    Example: Abyss Dweller waives nothing for a new species
      Given the position says "cambrian: yes"
      And north1 has 2 fish, abyss dweller
      When the move is "evolve new 1 tusks 9"
      Then it is illegal under oceans.deep.cost

    Example: Once Vestigial Limb is paid for, its extra trait is listed
      Given the position says "cambrian: yes"
      And the position says "cards played: 1"
      And north1 has 2 fish, filter feeder, 2 inking
      And north holds vestigial limb 1, tentacled
      When the move is "evolve south1 vestigial limb reef"
      Then it is legal under oceans.deep.cost
      And the legal moves are "evolve new 1 tentacled, evolve new 2 tentacled, remove north1 filter feeder, remove north1 inking, pass, forage north1"

    Example: The trait is placed only after the payment
      Given the position says "cambrian: yes"
      When the move is "evolve north1 tusks 3"
      Then north1 now has only 4 fish
      When the move is "adjust 3 from north to reef"
      Then it is illegal under oceans.deep.cost
      When the move is "pay reef"
      Then it sets off oceans.deep.cost and oceans.evolve.add-trait
      And north1 now has only 4 fish, tusks

    Example: A payment into Fertile's zone leaves the new species with nothing
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 0, 25"
      And the position says "scenarios: abundance, fertile"
      When the move is "evolve new megamouth 3; pay zone2"
      Then the ledger is "3 from north score to zone2"
      When the move is "evolve north1 inking; attack north1 north2"
      Then it is illegal under oceans.feed.needs-yield

    Example: A payment elsewhere leaves Fertile in force, and feeds the gain
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 0, 25"
      And the position says "scenarios: abundance, fertile"
      When the move is "evolve new megamouth 3; pay zone1"
      Then the ledger is "3 from north score to zone1, 2 from zone1 to north2"

    Example: A payment that switches Shallow Gene Pool off makes room for a third trait
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 5, 25"
      And the position says "scenarios: shallow gene pool, fertile"
      And north1 has 4 fish, inking, tentacled
      When the move is "evolve north1 tusks 3"
      Then it is legal under oceans.deep.cost and oceans.evolve.trait-limit
      And the legal moves are "pay zone1"
      When the move is "pay reef"
      Then it is illegal under oceans.deep.cost and oceans.evolve.trait-limit
      When the move is "pay zone1"
      Then north1 now has only 4 fish, inking, tentacled, tusks

    Example: A cost of nothing switches nothing off
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 5, 25"
      And the position says "scenarios: shallow gene pool, fertile"
      And north1 has 4 fish, inking, tentacled
      When the move is "evolve north1 tusks 0"
      Then it is illegal under oceans.evolve.trait-limit
      When the move is "evolve north1 tusks 1"
      Then it is legal under oceans.deep.cost

    Example: A fourth trait is not paid for into Genetic Diversity's zone
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 5, 25"
      And the position says "scenarios: genetic diversity, none"
      And north1 has 4 fish, 3 inking
      And the moves so far are "evolve north1 tusks 3"
      Then the legal moves are "pay reef, pay zone2, pay zone3"
      When the move is "pay zone1"
      Then it is illegal under oceans.deep.cost and oceans.evolve.trait-limit

    Example: By that house rule no payment makes room
      Given the table plays by deep-payment=after
      And the position says "cambrian: yes"
      And the position says "zones: 0, 5, 25"
      And the position says "scenarios: shallow gene pool, fertile"
      And north1 has 4 fish, inking, tentacled
      When the move is "evolve north1 tusks 3"
      Then it is illegal under oceans.evolve.trait-limit
      When the move is "evolve new tusks 3"
      Then it is legal under oceans.deep.cost
      And north2 now has only 0 fish, tusks

  @oceans.deep.migration
  Rule: A Deep card migrates for free

    Example: It leaves the game
      Given the position says "cambrian: yes"
      And the position says "score: north: 0"
      And north holds tusks 4
      And the position says "deck: inking 5"
      When north tries "migrate tusks zone1 reef"
      Then it is legal under oceans.deep.migration
      And the ledger is "4 from zone1 to reef"
      And the position now says "score north: 0"
      And the position now says "discards: nothing"
      And the position now says "out of the game: tusks 4"

    Example: The ruling says that it is gone
      Given the position says "cambrian: yes"
      And north holds tusks 4
      When the move is "migrate 4 zone1 reef"
      Then it is legal under oceans.deep.migration
      And it sets off oceans.migrate.amount and oceans.deep.migration

    Example: A card that is not typed may be a Deep one of twelve
      Given the position says "cambrian: yes"
      When the move is "migrate 12 fish zone1 reef"
      Then it is legal under oceans.migrate.amount
      When the move is "migrate tusks 12 zone1 reef"
      Then it is legal under oceans.deep.migration

  @oceans.scenario.blue
  Rule: A blue Scenario is in force while its zone is empty

    Example: It starts when the zone empties
      Given the position says "zones: 7, 25, 25"
      And the position says "scenarios: large predators, none"
      When north tries "migrate 7 zone1 reef"
      Then it sets off oceans.scenario.blue
      When north tries "evolve north1 inking; attack north1 south1"
      Then the ledger is "2 from south1 to north1"

    Example: It stops when the zone refills
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: fertile, none"
      When north tries "evolve new 2 inking"
      Then the ledger is "2 from zone2 to north2"
      When north tries "migrate 5 reef zone1; forage north1; age; draw"
      And south tries "evolve new 2 inking"
      Then the ledger is "empty"

    Example: Zone 2 need not wait for Zone 1
      Given the position says "zones: 20, 0, 25"
      And the position says "scenarios: none, fertile"
      When north tries "evolve new 2 inking"
      Then the ledger is "2 from zone1 to north2"

    Example: An empty zone's Scenario is asked for
      Given the step is feed
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: ?, none"
      When north tries "attack north1 south1"
      Then it depends under oceans.feed.needs-yield, oceans.feed.shell on "Which Scenario"
      And with "scenario1: protective shells" it would be illegal
      And with "scenario1: fertile" it would be legal

    Example: It starts when a zone that was refilled at once empties again
      Given the step is feed
      And the position says "zones: 1, 25, 25"
      And the position says "scenarios: large predators, none"
      And south1 has 9 fish, symbiotic right
      When the move is "forage north1; overflow zone1; age; draw; migrate 5 zone1 reef"
      Then it sets off oceans.scenario.blue
      And the ruling says "Large Predators is in force"

    Example: It waits for the traits that emptied its zone
      Given the step is feed
      And the position says "zones: 1, 25, 25"
      And the position says "scenarios: abundance, none"
      And north2 has 0 fish, symbiotic left
      And south1 has 6 fish, symbiotic right
      When the move is "forage north1"
      Then the ledger is "1 from reef to north1, 1 from zone1 to north2, 1 from zone2 to south1"
      And it sets off oceans.scenario.blue

  @oceans.scenario.purple
  Rule: A purple Scenario fires each time its zone empties

    Example: Twice in two turns
      Given the position says "cambrian: yes"
      And the position says "zones: 5, 25, 25"
      And the position says "scenarios: asteroid impact, none"
      When north tries "migrate 5 zone1 reef"
      Then it sets off oceans.scenario.purple
      And south1 now has only 3 fish
      When north tries "migrate 5 reef zone1; forage north1; age; draw"
      And south tries "migrate 5 zone1 reef"
      Then it sets off oceans.scenario.purple
      And south1 now has only 0 fish

    Example: Even if the overflow refills the zone first
      Given the step is feed
      And the position says "zones: 1, 25, 25"
      And the position says "scenarios: asteroid impact, none"
      And south1 has 9 fish, symbiotic right
      When north tries "forage north1"
      And south tries "overflow zone1"
      Then it sets off oceans.scenario.purple
      And south1 now has only 2 fish, symbiotic right

    Example: Two zones that empty together take effect in order
      Given the step is feed
      And the position says "zones: 1, 1, 25"
      And the position says "scenarios: asteroid impact, paradigm shift"
      And north2 has 0 fish, bottom feeder right
      When the move is "attack north1 south1"
      Then it sets off oceans.scenario.purple
      And the ledger is "1 from south1 to north1, 1 from zone1 to north2, 1 from zone2 to north2, 3 from north1 to reef, 2 from north2 to reef, 3 from south1 to reef, 2 from north1 to reef, 2 from south1 to reef"
