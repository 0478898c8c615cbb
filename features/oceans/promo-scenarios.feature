Feature: The promo Scenarios

  Background:
    Given the position:
      """
      game: oceans
      players: north, south
      turn: north
      step: feed
      cambrian: yes
      reef: 12
      zones: 0, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      species:
        north:
          - 2 fish
          - 3 fish
        south:
          - 6 fish
          - 4 fish
      """

  @oceans.scenario.effect
  Rule: A promo Scenario does what its card says

    Example: Aggressive Environment kills an empty species that is attacked
      Given the position says "scenario1: aggressive environment"
      And south1 has 0 fish
      When north tries "attack north1 south1"
      Then it is legal under oceans.scenario.effect
      And the ledger is "empty"
      And south1 now has only 4 fish
      And south2 now has nothing

    Example: Aggressive Environment kills it ahead of any trigger
      Given the position says "scenario1: aggressive environment"
      And south1 has 0 fish, regeneration
      And north2 has 3 fish, bottom feeder right, symbiotic left
      When north tries "attack north1 south1"
      Then it is legal under oceans.scenario.effect
      And the ledger is "1 from zone2 to north2"
      When north tries "forage north1"
      Then it is illegal under oceans.feed.one-species

    Example: Aggressive Environment spares a species that the attack itself empties
      Given the position says "scenario1: aggressive environment"
      And north1 has 2 fish, tentacled
      And south1 has 1 fish
      When north tries "attack north1 south1"
      Then south1 now has only 0 fish
      When north tries "attack north1 south1"
      Then it is legal under oceans.scenario.effect
      And south2 now has nothing

    Example: Coral Bleaching moves two from the Reef to a zone of the player's choice
      Given the step is age
      And the position says "scenario1: coral bleaching"
      When north tries "age"
      Then the legal moves are "choose zone1, choose zone2, choose zone3"
      When north tries "choose zone3"
      Then it sets off oceans.scenario.effect
      And the ledger is "2 from reef to zone3"
      And the position now says "step: draw"

    Example: Evolutionary Arms Race bars a target with more forage than the attack
      Given the position says "scenario1: evolutionary arms race"
      And north1 has 2 fish, apex predator
      And south1 has 6 fish, filter feeder
      And south2 has 4 fish, apex predator
      When north tries "attack north1 south1"
      Then it is illegal under oceans.scenario.effect
      When north tries "attack north1 south2"
      Then it is legal under oceans.feed.attack

    Example: Evolutionary Arms Race bars a target with more attack
      Given the position says "scenario1: evolutionary arms race"
      And north1 has 2 fish, apex predator
      And south1 has 6 fish, megamouth, apex predator
      When north tries "attack north1 south1"
      Then it is illegal under oceans.scenario.effect

    Example: Horizontal Gene Transfer is applied by hand
      Given the step is cards
      And the position says "cards played: 2"
      And the position says "scenario1: horizontal gene transfer"
      And north2 has 3 fish, inking
      And south1 has 6 fish, speed
      When north tries "pass"
      Then it sets off oceans.cards.by-hand
      And the ruling says "exchange one own trait"
      When north tries "adjust inking from north2 to south1; adjust speed from south1 to north2"
      Then north2 now has only 3 fish, speed

    Example: Hostile Conditions ages the player on the right too
      Given the step is age
      And the position says "players: north, east, south"
      And east1 has 5 fish
      And the position says "scenario1: hostile conditions"
      When north tries "age"
      Then the ledger is "2 from north1 to north score, 2 from north2 to north score, 2 from south1 to south score, 2 from south2 to south score"
      And east1 now has only 5 fish

    Example: An extinction under Hostile Conditions names that Scenario
      Given the step is age
      And the position says "scenario1: hostile conditions"
      And south1 has 0 fish
      And south2 has 0 fish
      When north tries "age"
      Then it sets off oceans.age.extinction
      And the ruling says "Hostile Conditions"

    Example: Aggressive Environment against a shell is the referee's own call
      Given the position says "scenario1: aggressive environment"
      And south1 has 0 fish, inking
      When north tries "attack north1 south1"
      Then it is illegal under oceans.feed.needs-yield and oceans.feed.shell
      And the ruling rests on assumed

    Example: Hostile Environment ages three more
      Given the step is age
      And the position says "scenario1: hostile environment"
      And north1 has 6 fish
      When north tries "age"
      Then the ledger is "5 from north1 to north score, 3 from north2 to north score"
      And north2 now has nothing

    Example: Lazy Creator is whatever the table agreed
      Given the step is cards
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: lazy creator"
      When north tries "migrate 5 zone1 reef"
      Then it sets off oceans.scenario.purple and oceans.cards.by-hand
      And the ruling says "whatever the table agreed"

    Example: Mass Migration passes each leftmost species to the left
      Given the step is cards
      And the position says "players: north, east, south"
      And east1 has 1 fish, inking
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: mass migration"
      When north tries "migrate 5 zone1 reef"
      Then it sets off oceans.scenario.effect
      And north1 now has only 3 fish
      And north2 now has only 6 fish
      And east1 now has only 2 fish
      And south1 now has only 4 fish
      And south2 now has only 1 fish, inking

    Example: Mass Migration gives no second feeding to a player whose feeder has left
      Given the position says "zones: 1, 25, 25"
      And the position says "scenario1: mass migration"
      And north2 has 3 fish, symbiotic left
      When north tries "forage north1"
      Then it sets off oceans.scenario.effect
      When north tries "forage north2"
      Then it is illegal under oceans.feed.one-species

    Example: Parallel Universe is applied by hand
      Given the step is cards
      And the position says "cards played: 2"
      And the position says "scenario1: parallel universe"
      When north tries "pass"
      Then it sets off oceans.cards.by-hand
      And the ruling says "1 higher or 1 lower"

    Example: Prescient Mutations is applied by hand
      Given the step is age
      And the position says "scenario1: prescient mutations"
      When north tries "age"
      Then it sets off oceans.cards.by-hand
      And the ruling says "traded for a discard"

    Example: Radiation Blast is applied by hand
      Given the step is cards
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: radiation blast"
      When north tries "migrate 5 zone1 reef"
      Then it sets off oceans.scenario.purple and oceans.cards.by-hand
      And the ruling says "shuffled and dealt back"

    Example: Schadenfreude feeds the other players' species at an extinction
      Given the step is age
      And the position says "scenario1: schadenfreude"
      And north1 has 1 fish
      When north tries "age"
      Then it sets off oceans.age.extinction and oceans.scenario.effect
      And the ledger is "1 from north1 to north score, 2 from north2 to north score, 1 from zone2 to south1, 1 from zone2 to south2"

    Example: Shallow Reef takes two back from a forager
      Given the position says "scenario1: shallow reef"
      And north1 has 2 fish, filter feeder
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1, 2 from north1 to reef"

    Example: Shallow Reef is triggered by the feeding, so it comes before overpopulation
      Given the position says "scenario1: shallow reef"
      And north1 has 8 fish, speed
      When north tries "forage north1"
      Then the ledger is "2 from reef to north1, 2 from north1 to reef"
      And the legal moves are "age"

    Example: Snowball Earth takes one off each trait's icon
      Given the position says "scenario1: snowball earth"
      And north1 has 2 fish, apex predator, speed
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1"

    Example: Snowball Earth leaves the one of a species with no icon
      Given the position says "scenario1: snowball earth"
      And north1 has 2 fish, filter feeder, tentacled
      When north tries "forage north1"
      Then the ledger is "4 from reef to north1"
      When the move is "age; draw; evolve south2 inking; evolve south2 inking; forage south1"
      Then the ledger is "1 from reef to south1"

    Example: Uber Hostile Environment ages every species, and can kill it
      Given the step is age
      And the position says "scenario1: uber hostile environment"
      And south2 has 1 fish
      When north tries "age"
      Then the ledger is "2 from north1 to north score, 2 from north2 to north score, 2 from south1 to south score, 1 from south2 to south score"
      And south2 now has nothing

    Example: Uber Hostile Environment is not skipped by a player with no species
      Given the step is age
      And the position says "players: north, south, west"
      And it is west's turn
      And the position says "scenario1: uber hostile environment"
      When the move is "draw"
      Then it is illegal under oceans.age.amount and oceans.turn.order
      When the move is "age"
      Then south1 now has only 4 fish
      And the ruling says "Uber Hostile Environment is read as"
