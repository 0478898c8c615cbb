Feature: The Scenario cards

  Background:
    Given the position:
      """
      game: oceans
      players: north, south
      turn: north
      step: feed
      cambrian: yes
      reef: 12
      zones: 20, 25, 25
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
  Rule: A Scenario does what its card says

    Example: Abundance adds one to a trait's gain
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: abundance"
      And north2 has 3 fish, symbiotic left
      When north tries "forage north1"
      Then the ledger is "1 from reef to north1, 2 from zone2 to north2"

    Example: Abundance adds nothing to another Scenario's
      Given the step is cards
      And the position says "zones: 0, 0, 25"
      And the position says "scenarios: abundance, fertile"
      When north tries "evolve new 3 inking"
      Then the ledger is "2 from zone3 to north3"

    Example: Asteroid Impact spares species with a Deep trait
      Given the step is cards
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: asteroid impact"
      And south2 has 4 fish, tusks
      When north tries "migrate 5 zone1 reef"
      Then the ledger is "5 from zone1 to reef, 2 from north1 to reef, 3 from north2 to reef, 3 from south1 to reef"

    Example: Biodiverse Reef is an icon, so it replaces the one
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: biodiverse reef"
      When north tries "forage north1"
      Then the ledger is "2 from reef to north1"

    Example: Contagious Outbreak strikes both neighbours
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: contagious outbreak"
      And north2 has 9 fish
      When north tries "forage north2; overflow zone3"
      Then the ledger is "5 from north2 to zone3, 2 from north1 to reef, 3 from south1 to reef"

    Example: Contagious Proximity makes the seventh space the fishbone
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: contagious proximity"
      And north1 has 6 fish
      When north tries "forage north1; overflow reef"
      Then the ledger is "2 from north1 to reef"

    Example: Detritus costs the player who migrates
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: detritus"
      When north tries "migrate 5 zone2 zone3"
      Then the ledger is "5 from zone2 to zone3, 2 from north score to reef"
      And by detritus=everyone it would be legal

    Example: Epizootic kills a species that overpopulates
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: epizootic"
      And north1 has 9 fish
      When north tries "forage north1"
      Then the ledger is "1 from reef to north1, 10 from north1 to reef"
      And north1 now has only 3 fish

    Example: Epizootic still spreads a Contagious Outbreak
      Given the position says "zones: 0, 0, 25"
      And the position says "scenarios: epizootic, contagious outbreak"
      And north1 has 9 fish
      When north tries "forage north1"
      Then the ledger is "1 from reef to north1, 10 from north1 to reef, 3 from south2 to reef, 3 from north2 to reef"

    Example: Fertile gives a new species two
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: fertile"
      When north tries "evolve new 1 inking"
      Then the ledger is "2 from zone2 to north1"

    Example: Food Surge doubles every species, as far as it has room
      Given the step is cards
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: food surge"
      And the position says "zones: 5, 0, 25"
      When north tries "migrate 5 zone1 reef"
      Then the ledger is "5 from zone1 to reef, 2 from zone3 to north1, 3 from zone3 to north2, 4 from zone3 to south1, 4 from zone3 to south2"
      And the ruling says "only 4 of 6 fit"
      When south tries "overflow zone3"
      Then the ledger is "5 from south1 to zone3"

    Example: Food Surge lets each owner pick the zone
      Given the step is cards
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: food surge"
      When north tries "migrate 5 zone1 reef"
      Then the legal moves are "choose zone2, choose zone3"

    Example: Genetic Diversity allows a fourth trait
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: genetic diversity"
      And north1 has 2 fish, 3 inking
      When north tries "evolve north1 tentacled"
      Then it is legal under oceans.evolve.trait-limit

    Example: Inhospitable Environment ages one more
      Given the step is age
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: inhospitable environment"
      And north1 has 5 fish
      When north tries "age"
      Then the ledger is "3 from north1 to north score, 3 from north2 to north score"

    Example: Inhospitable Environment 2 ages two more
      Given the step is age
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: inhospitable environment 2"
      And north1 has 5 fish
      When north tries "age"
      Then the ledger is "4 from north1 to north score, 3 from north2 to north score"
      And it sets off oceans.age.extinction

    Example: Large Predators adds to other icons
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: large predators"
      And north1 has 2 fish, apex predator
      When north tries "attack north1 south1"
      Then the ledger is "5 from south1 to north1"

    Example: Long Haul Migration opens the Ocean to foraging
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: long haul migration"
      When north tries "forage north1 zone2"
      Then it is legal under oceans.scenario.effect
      And the ledger is "1 from zone2 to north1"

    Example: Paradigm Shift empties all of the most populous
      Given the step is cards
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: paradigm shift"
      And north2 has 6 fish
      When north tries "migrate 5 zone1 reef"
      Then the ledger is "5 from zone1 to reef, 6 from north2 to reef, 6 from south1 to reef"

    Example: Pathogenic Immunity leaves a full board alone
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: pathogenic immunity"
      And north1 has 9 fish
      When north tries "forage north1"
      Then it sets off oceans.scenario.effect
      And the legal moves are "age"

    Example: Population Explosion fires every gain
      Given the step is cards
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: population explosion"
      And north1 has 2 fish, whale cleaner, symbiotic left
      And south2 has 4 fish, bottom feeder right
      When north tries "migrate 5 zone1 reef"
      Then the ledger is "5 from zone1 to reef, 3 from zone2 to north1, 1 from zone2 to north1, 2 from zone2 to south2"

    Example: Prosperity makes room for nineteen
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: prosperity"
      And north1 has 16 fish, apex predator
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1"
      And it sets off oceans.overpopulation.drop

    Example: Protective Growth rewards a defensive trait alone
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: protective growth"
      When north tries "evolve north1 speed"
      Then the ledger is "empty"
      When north tries "evolve north1 inking"
      Then the ledger is "2 from zone2 to north1"

    Example: Protective Shells gives every species shell two
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: protective shells"
      And north1 has 2 fish, apex predator
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Shallow Gene Pool refuses a third trait
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: shallow gene pool"
      And north1 has 2 fish, 2 inking
      When north tries "evolve north1 tentacled"
      Then it is illegal under oceans.evolve.trait-limit

    Example: Solar Radiation strikes every player's species after an aging
      Given the step is age
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: solar radiation"
      And south2 has 4 fish, tusks
      When north tries "age"
      Then the ledger is "2 from north1 to north score, 2 from north2 to north score, 1 from north2 to reef, 1 from south1 to reef"

    Example: Thermal Currents evolves straight from the Gene Pool
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: thermal currents"
      And north holds inking
      And the position says "gene pool: tusks 2, tiny"
      When north tries "evolve north1 tusks"
      Then it is legal under oceans.scenario.effect
      And the position now says "gene pool: 1 card, tiny"

    Example: Population Explosion fires every gain before any board overflows
      Given the step is cards
      And the position says "zones: 2, 20, 20"
      And the position says "scenario1: population explosion"
      And north1 has 7 fish, whale cleaner
      And south1 has 1 fish, shark cleaner
      When north tries "migrate 5 zone1 reef"
      Then the ledger is "2 from zone1 to reef, 3 from zone2 to north1, 2 from zone2 to south1"

    Example: Detritus may cost every player
      Given the table plays by detritus=everyone
      And the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: detritus"
      And the position says "score: south: 1"
      When the move is "migrate 5 zone2 zone3"
      Then the ledger is "5 from zone2 to zone3, 2 from north score to reef, 1 from south score to reef"
      And the ruling says "does not make clear who pays"

    Example: Epizootic may kill a species other than the feeder
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: epizootic"
      And north1 has 2 fish, tentacled
      And north2 has 9 fish, symbiotic left
      When the move is "forage north1"
      Then it sets off oceans.scenario.effect
      And north2 now has nothing
      And the position now says "feeder gone: nothing"
      When the move is "forage north1"
      Then it is legal under oceans.trait.tentacled

    Example: Epizootic renumbers those who wait for a Contagious Outbreak
      Given the position says "zones: 0, 0, 25"
      And the position says "scenarios: epizootic, contagious outbreak"
      And south1 has 9 fish, symbiotic left
      And north2 has 3 fish
      When the move is "forage north2"
      Then the ledger is "1 from reef to north2, 1 from zone3 to south1, 10 from south1 to reef, 3 from north2 to reef, 3 from south2 to reef"
      And south1 now has only 1 fish

    Example: Thermal Currents lists the Gene Pool
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: thermal currents"
      And north holds inking
      And the position says "gene pool: tusks 2"
      Then the legal moves are "evolve north1 inking, evolve north2 inking, evolve new 1 inking, evolve new 2 inking, evolve new 3 inking, evolve north1 tusks, evolve north2 tusks, evolve new 1 tusks, evolve new 2 tusks, evolve new 3 tusks"
      When the move is "evolve north1 tusks"
      Then it is legal under oceans.scenario.effect

    Example: Thermal Currents prefers the Gene Pool to a hand that is not typed
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: thermal currents"
      And the position says "gene pool: tusks 2"
      When the move is "evolve north1 tusks"
      Then it is legal under oceans.scenario.effect
      And the position now says "gene pool: 1 card"

    Example: Contagious Proximity overflows a board at once
      Given the step is cards
      And the position says "zones: 5, 25, 25"
      And the position says "scenario1: contagious proximity"
      And south1 has 8 fish
      When the move is "migrate 5 zone1 reef; overflow reef"
      Then the ledger is "3 from south1 to reef"
      And the ruling says "Its board holds 7"

    Example: Epizootic's victim spreads the outbreak to the right neighbours
      Given the position says "zones: 0, 0, 25"
      And the position says "scenarios: epizootic, contagious outbreak"
      And south2 has 9 fish, symbiotic right
      And north2 has 3 fish
      When the move is "forage north1"
      Then it sets off oceans.scenario.effect
      And the ledger is "1 from reef to north1, 1 from zone3 to south2, 10 from south2 to reef, 3 from south1 to reef, 3 from north1 to reef"

    Example: Thermal Currents reaches only the top of a pile
      Given the step is cards
      And the position says "zones: 0, 25, 25"
      And the position says "scenario1: thermal currents"
      And north holds inking
      And the position says "gene pool: tiny 1 over tusks 2, hydra"
      When the move is "evolve north1 tusks"
      Then it is illegal under oceans.draw.gene-pool
      When the move is "evolve north1 tiny"
      Then it is legal under oceans.scenario.effect
      And the position now says "gene pool: tusks 2, hydra"
