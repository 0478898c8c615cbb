Feature: Migrating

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
      """

  @oceans.migrate.amount
  Rule: A card moves its full number

    Example: The full number
      When north tries "migrate 7 zone1 reef"
      Then it is legal under oceans.migrate.amount
      And the ledger is "7 from zone1 to reef"
      And the position now says "zones: 13, 25, 25"
      And reef now has only 19

    Example: Not fewer
      When north tries "migrate 7 zone1 reef 4"
      Then it is illegal under oceans.migrate.amount
      And the source of oceans.migrate.amount here is publisher
      And by migration=up-to it would be legal
      And they could instead "migrate 7 zone1 reef"

    Example: By the guide, fewer
      Given the table plays by guide
      When north tries "migrate 7 zone1 reef 4"
      Then it is legal under oceans.migrate.amount
      And the ledger is "4 from zone1 to reef"

    Example: Not fewer than a small zone has either
      Given reef has 3
      When north tries "migrate 7 reef zone2 2"
      Then it is illegal under oceans.migrate.amount

    Example: A named card moves the number of one of its copies
      Given north holds speed 5, speed 9
      When the move is "migrate speed zone1 reef 7"
      Then it is illegal under oceans.migrate.amount
      When the move is "migrate speed zone1 reef 9"
      Then north now holds only speed 5

    Example: A named card whose number is not typed still moves five to eleven
      Given north holds inking
      When the move is "migrate inking zone1 reef 3"
      Then it is illegal under oceans.migrate.amount
      When the move is "migrate inking zone1 reef 12"
      Then it is illegal under oceans.migrate.amount
      When the move is "migrate inking zone1 reef 8"
      Then it is legal under oceans.migrate.amount

    Example: Not more
      When north tries "migrate 7 zone1 reef 8"
      Then it is illegal under oceans.migrate.amount

    Example: No more than the zone has
      Given reef has 3
      When north tries "migrate 7 reef zone2 4"
      Then it is illegal under oceans.migrate.amount
      When north tries "migrate 7 reef zone2"
      Then the ledger is "3 from reef to zone2"

    Example: A card that is left unsaid must be large enough
      Given north holds inking 5, speed 6
      When north tries "migrate 7 fish zone1 reef"
      Then it is illegal under oceans.migrate.amount
      When north tries "migrate 6 fish zone1 reef"
      Then it is legal under oceans.migrate.amount
      And north now holds only inking 5

    Example: By the guide, either of two cards may have gone
      Given the table plays by guide
      And north holds inking 5, speed 6
      When north tries "migrate 4 fish zone1 reef"
      Then it is legal under oceans.migrate.amount
      And north now holds only inking or speed

    Example: No Surface card moves twelve
      When north tries "migrate 12 fish zone1 reef"
      Then it is illegal under oceans.migrate.amount
      And the ruling rests on community

    Example: From an empty zone it moves nothing
      Given reef has 0
      When north tries "migrate 7 reef zone2"
      Then it is legal under oceans.migrate.amount
      And the ruling rests on firm sources

    Example: No Surface card moves three
      When north tries "migrate 3 fish zone1 reef"
      Then it is illegal under oceans.migrate.amount
      When north tries "migrate 5 fish zone1 reef"
      Then it is legal under oceans.migrate.amount

    Example: Each route is listed, even out of an empty zone
      Given the position says "cambrian: yes"
      And reef has 3
      And the position says "zones: 0, 0, 25"
      And north holds tusks 6
      Then the legal moves are "migrate 6 reef zone1, migrate 6 reef zone2, migrate 6 reef zone3, migrate 6 zone1 reef, migrate 6 zone1 zone2, migrate 6 zone1 zone3, migrate 6 zone2 reef, migrate 6 zone2 zone1, migrate 6 zone2 zone3, migrate 6 zone3 reef, migrate 6 zone3 zone1, migrate 6 zone3 zone2"
      When the move is "migrate 6 reef zone1"
      Then it is legal under oceans.migrate.amount
      And the ruling rests on firm sources
      And the position now says "cards played: 1"

    Example: Two cards of one number go by their names
      Given the position says "cambrian: yes"
      And reef has 0
      And the position says "zones: 0, 0, 25"
      And north holds tusks 6, hydra 6
      Then the legal moves are "migrate tusks 6 reef zone1, migrate tusks 6 reef zone2, migrate tusks 6 reef zone3, migrate tusks 6 zone1 reef, migrate tusks 6 zone1 zone2, migrate tusks 6 zone1 zone3, migrate tusks 6 zone2 reef, migrate tusks 6 zone2 zone1, migrate tusks 6 zone2 zone3, migrate tusks 6 zone3 reef, migrate tusks 6 zone3 zone1, migrate tusks 6 zone3 zone2, migrate hydra 6 reef zone1, migrate hydra 6 reef zone2, migrate hydra 6 reef zone3, migrate hydra 6 zone1 reef, migrate hydra 6 zone1 zone2, migrate hydra 6 zone1 zone3, migrate hydra 6 zone2 reef, migrate hydra 6 zone2 zone1, migrate hydra 6 zone2 zone3, migrate hydra 6 zone3 reef, migrate hydra 6 zone3 zone1, migrate hydra 6 zone3 zone2"
      When the move is "migrate hydra 6 zone3 reef"
      Then it is legal under oceans.migrate.amount
      And north now holds only tusks 6

    Example: The whole number may be said, and so may all that there is
      Given reef has 7
      When the move is "migrate 7 reef zone2 7"
      Then it is legal under oceans.migrate.amount
      And the ruling rests on firm sources
      And the ledger is "7 from reef to zone2"

    Example: A zone that has population does not give none
      When the move is "migrate 7 zone1 reef 0"
      Then it is illegal under oceans.migrate.amount
      And by migration=up-to it would be legal

    Example: A Surface card's number must be known
      Given north holds inking
      Then "migrate inking zone1 reef" is bad input that suggests "number is not known"
      When the move is "migrate inking 11 zone1 reef"
      Then it is legal under oceans.migrate.amount
      And the position now says "zones: 9, 25, 25"

    Example: A named card moves no more than its number
      Given north holds inking 5, speed 9
      When the move is "migrate inking zone1 reef 6"
      Then it is illegal under oceans.migrate.amount

    Example: A number below five is taken at its word
      When the move is "migrate 4 zone1 reef"
      Then it is legal under oceans.migrate.amount
      And the ruling says "No Surface card is known to be numbered 4"

    Example: Eleven is the most that a Surface card moves
      When the move is "migrate 11 fish zone1 reef"
      Then it is legal under oceans.migrate.amount

    Example: A named Surface card is not numbered twelve, even after the Explosion
      Given the position says "cambrian: yes"
      When the move is "migrate inking 12 zone1 reef"
      Then it is illegal under oceans.migrate.amount

    Example: All that there is will do
      Given reef has 3
      And north holds inking 7
      When the move is "migrate 7 reef zone1 3"
      Then it is legal under oceans.migrate.amount
      And the ledger is "3 from reef to zone1"

    Example: The count picks the card
      Given north holds inking 5, speed 7
      When the move is "migrate 6 fish zone1 reef"
      Then it is illegal under oceans.migrate.amount
      When the move is "migrate 5 fish zone1 reef"
      Then north now holds only speed 7

    Example: The card is discarded
      Given north holds inking 7
      And the position says "deck: speed 5"
      When the move is "migrate 7 zone1 reef"
      Then it is legal under oceans.migrate.amount
      And the position now says "discards: inking 7"

  @oceans.migrate.two-zones
  Rule: It goes from one water zone to one other

    Example: From the Reef to the Ocean
      When north tries "migrate 7 reef zone3"
      Then it is legal under oceans.migrate.two-zones
      And the position now says "zones: 20, 25, 32"

    Example: Between Ocean zones
      When north tries "migrate 7 zone3 zone1"
      Then it is legal under oceans.migrate.two-zones

    Example: Not to the same zone
      When north tries "migrate 7 zone3 zone3"
      Then it is illegal under oceans.migrate.two-zones

    Example: Not onto a species
      Given north1 has 2 fish
      When north tries "migrate 7 zone3 north1"
      Then it is illegal under oceans.migrate.two-zones

  @oceans.migrate.shortfall
  Rule: The migration that empties the Ocean moves only what is there

    Example: Three move, and all sixty go to Zone 3
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 0, 3"
      When north tries "migrate 7 zone3 reef"
      Then it sets off oceans.end.trigger, oceans.migrate.shortfall
      And reef now has only 15
      And the position now says "zones: 0, 0, 60"

    Example: Seven do not move
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 0, 3"
      When north tries "migrate 7 zone3 reef 7"
      Then it is illegal under oceans.migrate.shortfall
      And by migration-shortfall=reserve it would be legal

    Example: By a publisher's FAQ, three come from the Ocean and four from the reserve
      Given the table plays by migration-shortfall=reserve
      And the position says "cambrian: yes"
      And the position says "zones: 0, 0, 3"
      When the move is "migrate 7 zone3 reef 7"
      Then it is legal under oceans.migrate.shortfall
      And the ledger is "3 from zone3 to reef, 4 from zone3 to reef"
      And the position now says "zones: 0, 0, 56"

    Example: A migration between Ocean zones does not empty the Ocean
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 0, 3"
      When the move is "migrate 7 zone3 zone1 7"
      Then it is illegal under oceans.migrate.amount
      When the move is "migrate 7 zone3 zone1; migrate 7 zone1 reef"
      Then it sets off oceans.migrate.shortfall
      And the position now says "zones: 0, 0, 60"
