Feature: The Surface traits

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
          - 0 fish
        south:
          - 6 fish
          - 0 fish
      """

  @oceans.trait.apex-predator
  Rule: Apex Predator

    Example: It attacks for three
      Given north1 has 2 fish, apex predator
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1"

    Example: It cannot forage
      Given north1 has 2 fish, apex predator
      When north tries "forage north1"
      Then it is illegal under oceans.trait.apex-predator, oceans.feed.cannot

    Example: It has shell two
      Given north1 has 2 fish, apex predator
      And south1 has 6 fish, apex predator
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

  @oceans.trait.filter-feeder
  Rule: Filter Feeder

    Example: It forages five, and stays on its fishbone
      Given north1 has 5 fish, filter feeder
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1"
      And the legal moves are "age"

    Example: It cannot attack
      Given north1 has 2 fish, filter feeder
      When north tries "attack north1 south1"
      Then it is illegal under oceans.trait.filter-feeder, oceans.feed.cannot

  @oceans.trait.speed
  Rule: Speed

    Example: It forages two
      Given north1 has 2 fish, speed
      When north tries "forage north1"
      Then the ledger is "2 from reef to north1"

    Example: Its attack of two does not pass its own shell of two
      Given north1 has 2 fish, speed
      And south1 has 6 fish, speed
      When north tries "attack north1 south1"
      Then it is illegal under oceans.feed.shell, oceans.feed.needs-yield

    Example: It can be the fourth trait
      Given the step is cards
      And north1 has 2 fish, inking, tentacled, transparent
      When north tries "evolve north1 speed"
      Then it is legal under oceans.evolve.trait-limit

    Example: It does not make room for a fifth
      Given the step is cards
      And north1 has 2 fish, inking, tentacled, transparent, speed
      When north tries "evolve north1 schooling"
      Then it is illegal under oceans.evolve.trait-limit

  @oceans.trait.inking
  Rule: Inking

    Example: Its shell is four
      Given north1 has 2 fish, 2 apex predator
      And south1 has 6 fish, inking
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"

  @oceans.trait.schooling
  Rule: Schooling

    Example: Safe at five
      Given south1 has 5 fish, schooling
      When north tries "attack north1 south1"
      Then it is illegal under oceans.trait.schooling
      And by schooling-from=6 it would be legal

    Example: Not at four
      Given south1 has 4 fish, schooling
      When north tries "attack north1 south1"
      Then it is legal under oceans.trait.schooling

    Example: A count that is not typed is asked for
      Given south1 has schooling
      When north tries "attack north1 south1"
      Then it depends under oceans.trait.schooling, oceans.feed.needs-yield on "south1"

    Example: It ages one more
      Given the step is age
      And north1 has 3 fish, schooling
      When north tries "age"
      Then the ledger is "2 from north1 to north score"

  @oceans.trait.transparent
  Rule: Transparent

    Example: Safe while the Reef has population
      Given reef has 1
      And south1 has 6 fish, transparent
      When north tries "attack north1 south1"
      Then it is illegal under oceans.trait.transparent

    Example: Not when it is empty
      Given reef has 0
      And south1 has 6 fish, transparent
      When north tries "attack north1 south1"
      Then it is legal under oceans.trait.transparent

    Example: A Reef that is not typed decides
      Given reef has ?
      And south1 has 6 fish, transparent
      When north tries "attack north1 south1"
      Then it depends under oceans.trait.transparent on "the Reef"
      And with "reef: 0" it would be legal
      And with "reef: 1 or more" it would be illegal

    Example: It cannot be leeched
      Given the step is cards
      And the position says "cards played: 1"
      And north2 has 0 fish, parasitic right
      And south1 has 6 fish, transparent
      When north tries "pass"
      Then it sets off oceans.trait.transparent
      And the ledger is "empty"

  @oceans.trait.tentacled
  Rule: Tentacled

    Example: It feeds twice, in either way
      Given north1 has 2 fish, tentacled
      When north tries "forage north1; attack north1 south1"
      Then it is legal under oceans.trait.tentacled

    Example: Not three times
      Given north1 has 2 fish, tentacled
      When north tries "forage north1; forage north1; forage north1"
      Then it is illegal under oceans.feed.one-species

    Example: The second feeding is optional
      Given north1 has 2 fish, tentacled
      When north tries "forage north1; forage north2"
      Then it is illegal under oceans.feed.one-species
      When north tries "age"
      Then it is legal under oceans.age.amount

  @oceans.trait.parasitic
  Rule: Parasitic

    Example: It leeches before its owner feeds
      Given the step is cards
      When north tries "evolve north2 parasitic right; forage north1"
      Then it sets off oceans.trait.parasitic
      And the ledger is "2 from south1 to north2, 1 from reef to north1"

    Example: It leeches its owner's species too
      Given the step is cards
      And the position says "cards played: 1"
      And north2 has 0 fish, parasitic left
      And south2 has 0 fish, parasitic right
      When north tries "pass"
      Then the ledger is "2 from north1 to north2"

  @oceans.trait.symbiotic
  Rule: Symbiotic

    Example: It gains after the neighbour that it points at feeds
      Given north2 has 0 fish, symbiotic left
      And south2 has 0 fish, symbiotic left
      When north tries "attack north1 south1"
      Then it sets off oceans.trait.symbiotic
      And the ledger is "1 from south1 to north1, 1 from zone1 to north2"

  @oceans.trait.bottom-feeder
  Rule: Bottom Feeder

    Example: It gains after the neighbour that it points at is attacked
      Given north2 has 0 fish, bottom feeder left
      And south2 has 0 fish, bottom feeder left
      When north tries "attack north1 south1"
      Then it sets off oceans.trait.bottom-feeder
      And the ledger is "1 from south1 to north1, 2 from zone1 to south2"

  @oceans.trait.shark-cleaner
  Rule: Shark Cleaner

    Example: The nearest on each side gains
      Given north1 has 2 fish, apex predator
      And north2 has 0 fish, shark cleaner
      And south1 has 6 fish, shark cleaner
      And south2 has 0 fish, shark cleaner
      When north tries "attack north1 south1"
      Then it sets off oceans.trait.shark-cleaner
      And the ledger is "3 from south1 to north1, 2 from zone1 to north2, 2 from zone1 to south2"

    Example: The attack value counts, not the catch, and one Cleaner gains once
      Given north1 has 2 fish, apex predator
      And south1 has 1 fish, shark cleaner
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 2 from zone1 to south1"

    Example: Attack two is too small, and three is enough
      Given north1 has 2 fish, speed, tentacled
      And north2 has 1 fish, shark cleaner
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"
      When north tries "age; draw"
      And south tries "evolve south1 apex predator; attack south1 north1"
      Then the ledger is "1 from north1 to south1, 2 from zone1 to north2"

  @oceans.trait.whale-cleaner
  Rule: Whale Cleaner

    Example: The nearest on each side gains three
      Given north1 has 2 fish, filter feeder
      And south1 has 0 fish, whale cleaner
      And south2 has 0 fish, whale cleaner
      When north tries "forage north1"
      Then it sets off oceans.trait.whale-cleaner
      And the ledger is "5 from reef to north1, 3 from zone1 to south1, 3 from zone1 to south2"

    Example: The forager's own Cleaner does not gain
      Given north1 has 2 fish, filter feeder, whale cleaner
      And north2 has 0 fish, whale cleaner
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1, 3 from zone1 to north2"
      And by cleaner-self=yes it would be legal
