Feature: Evolving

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
        north:
          - 2 fish, inking
          - 4 fish, schooling
        south: 3 fish
      """

  @oceans.evolve.new-species
  Rule: A card may start a species

    Example: It starts with no population
      When north tries "evolve new 3 speed"
      Then it is legal under oceans.evolve.new-species
      And north3 now has only 0 fish, speed

    Example: With no place given it goes on the right
      When north tries "evolve new speed"
      Then it is legal under oceans.evolve.new-species
      And north3 now has only 0 fish, speed

    Example: The choices for one card are listed
      Given north holds speed
      Then the legal moves are "evolve north1 speed, evolve north2 speed, evolve new 1 speed, evolve new 2 speed, evolve new 3 speed, remove north1 inking, remove north2 schooling"
      When the move is "evolve new 1 speed"
      Then it sets off oceans.evolve.new-species, oceans.evolve.add-trait and oceans.cards.count
      And the ruling says "numbered one higher"
      And the position now says "cards played: 1"

  @oceans.evolve.placement
  Rule: It goes at an end of the row, or between two

    Example: Between two
      When north tries "evolve new 2 filter feeder"
      Then it is legal under oceans.evolve.placement
      And north2 now has only 0 fish, filter feeder
      And north3 now has only 4 fish, schooling

    Example: At the left end
      When north tries "evolve new 1 filter feeder"
      Then it is legal under oceans.evolve.placement
      And north2 now has only 2 fish, inking

    Example: Not beyond the end
      When north tries "evolve new 4 filter feeder"
      Then it is illegal under oceans.evolve.placement

    Example: An end of the row may be named
      When north tries "evolve new left speed"
      Then north1 now has only 0 fish, speed

    Example: Not before the first place
      When the move is "evolve new 0 speed"
      Then it is illegal under oceans.evolve.placement

    Example: In the second player's row too
      Given it is south's turn
      When the move is "evolve new 2 speed"
      Then it is legal under oceans.evolve.placement
      And south2 now has only 0 fish, speed
      And north1 now has only 2 fish, inking

  @oceans.evolve.add-trait
  Rule: A card may join one of the player's species

    Example: It works on the same turn
      When north tries "evolve north1 filter feeder"
      Then it is legal under oceans.evolve.add-trait
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1"

    Example: Not another player's
      When north tries "evolve south1 filter feeder"
      Then it is illegal under oceans.evolve.add-trait

    Example: A card that points is listed both ways
      Given it is south's turn
      And south holds symbiotic
      Then the legal moves are "evolve south1 symbiotic left, evolve south1 symbiotic right, evolve new 1 symbiotic left, evolve new 1 symbiotic right, evolve new 2 symbiotic left, evolve new 2 symbiotic right"
      When the move is "evolve south1 symbiotic left"
      Then it is legal under oceans.evolve.add-trait
      And the ruling says "pointing at north2"

    Example: Its side is asked for when it matters
      When the move is "evolve north1 symbiotic"
      Then it is legal under oceans.evolve.add-trait
      When the move is "forage north2"
      Then the ruling says "Which way does north1's Symbiotic point"

    Example: The card keeps its number where the deck is followed
      Given north holds speed 7
      And the position says "deck: inking 5"
      When the move is "evolve north1 speed"
      Then it is legal under oceans.evolve.add-trait
      When the move is "remove north1 speed"
      Then the position now says "discards: speed 7"

  @oceans.evolve.trait-limit
  Rule: A species has at most three traits

    Example: A third
      Given north1 has 2 fish, inking, tentacled
      When north tries "evolve north1 schooling"
      Then it is legal under oceans.evolve.trait-limit

    Example: A fourth
      Given north1 has 2 fish, inking, tentacled, transparent
      When north tries "evolve north1 schooling"
      Then it is illegal under oceans.evolve.trait-limit
      And they could instead "remove north1 inking, then evolve north1 schooling"

    Example: Four cannot be on the table
      Given north1 has 2 fish, inking, tentacled, transparent, schooling
      Then the position is impossible under oceans.evolve.trait-limit

    Example: A limit that falls is met at once, even out of turn
      Given the position says "zones: 5, 25, 25"
      And the position says "scenarios: shallow gene pool, none"
      And south1 has 3 fish, inking, tentacled, transparent
      When north tries "migrate 5 zone1 reef"
      Then it sets off oceans.evolve.trait-limit
      And the legal moves are "remove south1 inking, remove south1 tentacled, remove south1 transparent"

    Example: A third fits, whatever the other two are
      Given north1 has 2 fish, 2 traits
      When north tries "evolve north1 schooling"
      Then it is legal under oceans.evolve.trait-limit

    Example: A fourth turns on what the three are
      Given north1 has 2 fish, 3 traits
      When north tries "evolve north1 schooling"
      Then it depends under oceans.evolve.trait-limit

    Example: So does a third, where a Scenario lowers the limit
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: shallow gene pool, none"
      And north1 has 2 fish, inking, ?
      When north tries "evolve north1 schooling"
      Then it depends under oceans.evolve.trait-limit

    Example: A full species is left out of the list
      Given it is south's turn
      And south1 has 3 fish, 3 inking
      And south holds tentacled
      Then the legal moves are "evolve new 1 tentacled, evolve new 2 tentacled, remove south1 inking"
      When the move is "evolve south1 tentacled"
      Then it is illegal under oceans.evolve.trait-limit

    Example: The trait that goes is from the species that is over
      Given the position says "zones: 5, 25, 25"
      And the position says "scenarios: shallow gene pool, none"
      And south1 has 3 fish, inking, tentacled, transparent
      And south2 has 1 fish, inking
      And the moves so far are "migrate 5 zone1 reef"
      When the move is "remove south2 inking"
      Then it is illegal under oceans.evolve.trait-limit
      When the move is "remove south1 speed"
      Then it is illegal under oceans.species.present
      When the move is "remove south1 inking"
      Then it is legal under oceans.evolve.trait-limit
      And the ruling rests on assumed
      And the position now says "due: nothing"

    Example: While playing cards, meeting the limit needs no assumption
      Given the position says "cambrian: yes"
      And north1 has 2 fish, slow metabolism, 4 inking
      And the moves so far are "remove north1 slow metabolism"
      When the move is "remove north1 inking"
      Then it is legal under oceans.evolve.trait-limit
      And the source of oceans.evolve.trait-limit here is guide

  @oceans.evolve.duplicates
  Rule: Copies of a trait add up

    Example: Two Filter Feeders forage ten
      Given north1 has 0 fish, filter feeder
      When north tries "evolve north1 filter feeder"
      Then it is legal under oceans.evolve.duplicates
      When north tries "forage north1"
      Then the ledger is "10 from reef to north1"

  @oceans.evolve.remove-trait
  Rule: Traits are removed while playing cards, and only then

    Example: Before the card
      When north tries "remove north1 inking"
      Then it is legal under oceans.evolve.remove-trait
      And north1 now has only 2 fish, no traits

    Example: After the card
      Given the moves so far are "evolve north1 speed"
      When north tries "remove north2 schooling"
      Then it is legal under oceans.evolve.remove-trait

    Example: Not just before aging
      Given the step is age
      When north tries "remove north2 schooling"
      Then it is illegal under oceans.evolve.remove-trait

    Example: Not on another player's turn
      Given it is south's turn
      When north tries "remove north1 inking"
      Then it is illegal under oceans.evolve.remove-trait, oceans.turn.clockwise

    Example: Not from another player's species
      Given south1 has 3 fish, inking
      When north tries "remove south1 inking"
      Then it is illegal under oceans.evolve.remove-trait

    Example: Of two that point, the one that is named goes
      Given north1 has 2 fish, symbiotic left, symbiotic right
      When the move is "remove north1 symbiotic right"
      Then it is legal under oceans.evolve.remove-trait
      And north1 now has only 2 fish, symbiotic left
      When the move is "remove north1 symbiotic right"
      Then it is illegal under oceans.species.present
      When the move is "remove north1 symbiotic"
      Then north1 now has only 2 fish, no traits

    Example: After the card, removing is listed beside the feedings
      Given the position says "cards played: 1"
      And north1 has 2 fish, filter feeder
      And north2 has 10 fish, filter feeder
      Then the legal moves are "remove north1 filter feeder, remove north2 filter feeder, pass, forage north1"
      When the move is "remove north1 filter feeder"
      Then it is legal under oceans.evolve.remove-trait

    Example: Of two with different numbers, the one that is named goes
      Given north1 has 2 fish, speed 5, speed 9
      When the move is "remove north1 speed 7"
      Then it is illegal under oceans.species.present
      When the move is "remove north1 speed 9"
      Then it is legal under oceans.evolve.remove-trait
      And north1 now has only 2 fish, speed 5

  @oceans.evolve.removed-card
  Rule: After a removal the board is checked again

    Example: A Deep trait leaves the game
      Given the position says "cambrian: yes"
      And north1 has 2 fish, tusks
      When north tries "remove north1 tusks"
      Then it sets off oceans.evolve.removed-card
      And the ruling says "leaves the game"

    Example: Without Filter Feeder a full board overpopulates
      Given north1 has 10 fish, filter feeder
      When north tries "remove north1 filter feeder"
      Then it sets off oceans.evolve.removed-card, oceans.overpopulation.drop
      When north tries "overflow reef"
      Then north1 now has only 5 fish, no traits

    Example: Without its extra room a species must lose another trait
      Given the position says "cambrian: yes"
      And north1 has 2 fish, slow metabolism, 3 inking, tentacled
      When north tries "remove north1 slow metabolism"
      Then it sets off oceans.evolve.removed-card, oceans.evolve.trait-limit
      And the legal moves are "remove north1 inking, remove north1 tentacled"

  @oceans.species.present
  Rule: A move names what is on the table

    Example: No such species
      When north tries "evolve north3 speed"
      Then it is illegal under oceans.species.present

    Example: No such trait
      When north tries "remove north1 speed"
      Then it is illegal under oceans.species.present

    Example: No such target
      Given the step is feed
      When the move is "attack north1 south2"
      Then it is illegal under oceans.species.present
