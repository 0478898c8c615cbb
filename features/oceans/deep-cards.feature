Feature: The Deep cards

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

  @oceans.deep.effect
  Rule: A Deep trait does what its card says

    Example: Abyss Dweller neither attacks nor is attacked by a Surface trait
      Given north1 has 2 fish, abyss dweller
      And north2 has 3 fish, tentacled
      When north tries "attack north1 north2"
      Then it is illegal under oceans.deep.effect
      When north tries "attack north2 north1"
      Then it is illegal under oceans.deep.effect
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Abyss Dweller takes Deep traits for nothing
      Given the step is cards
      And north1 has 2 fish, abyss dweller
      And north holds tusks 9
      When north tries "evolve north1 tusks"
      Then it is legal under oceans.deep.cost
      And the position now says "due: nothing"

    Example: Acute Smell gains for each Shark Cleaner
      Given north1 has 2 fish, apex predator
      And north2 has 3 fish, shark cleaner
      And south1 has 6 fish, acute smell
      And south2 has 4 fish, shark cleaner
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1, 2 from zone1 to north2, 1 from zone1 to south1, 2 from zone1 to south2, 1 from zone1 to south1"

    Example: Advanced Eyes sees past one defence of a Deep species only
      Given north1 has 2 fish, advanced eyes
      And south1 has 6 fish, schooling, grazer
      And south2 has 6 fish, schooling
      When north tries "attack north1 south2"
      Then it is illegal under oceans.trait.schooling
      When north tries "attack north1 south1"
      Then it is legal under oceans.deep.effect

    Example: Ambush takes two from a forager
      Given north1 has 2 fish, filter feeder
      And south1 has 6 fish, ambush
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1, 2 from north1 to south1"

    Example: Deep Apex Predator attacks for four against its own shell of three
      Given north1 has 2 fish, deep apex predator, speed
      And south1 has 6 fish, deep apex predator
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1"

    Example: Barbels gains for a Bottom Feeder
      Given north2 has 3 fish, bottom feeder right
      And south2 has 4 fish, barbels
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 2 from zone1 to north2, 1 from zone1 to south2"

    Example: Behemoth gets past protection only with the greater attack
      Given north1 has 2 fish, behemoth
      And south1 has 6 fish, schooling
      And south2 has 6 fish, schooling, apex predator
      When north tries "attack north1 south2"
      Then it is illegal under oceans.trait.schooling
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1"

    Example: Behemoth has a forage icon that is in doubt
      Given north1 has 2 fish, behemoth
      When north tries "forage north1"
      Then it depends under oceans.feed.cannot, oceans.deep.effect on "forage icon"
      And with "behemoth forage: cannot" it would be illegal
      And with "behemoth forage: 0" it would be legal

    Example: Bioluminescence gains when a Deep trait is evolved, after it is paid for
      Given the step is cards
      And south1 has 6 fish, bioluminescence
      When north tries "evolve north1 speed"
      Then the ledger is "empty"
      When north tries "evolve north1 tusks 2 reef"
      Then the ledger is "2 from north score to reef, 1 from zone1 to south1"

    Example: Biotic Cycle Reversal gains only when eaten to nothing
      Given north1 has 2 fish, tentacled
      And south1 has 2 fish, biotic cycle reversal
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 3 from zone1 to south1"

    Example: Blubber has shell one and nine more spaces
      Given north1 has 12 fish, blubber, speed
      And south1 has 6 fish, blubber
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"
      And the legal moves are "age"

    Example: Deep Bottom Feeder gains from either side
      Given north1 has 2 fish, tentacled
      And north2 has 3 fish, deep bottom feeder
      And south2 has 4 fish, deep bottom feeder
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 2 from zone1 to north2, 2 from zone1 to south2"

    Example: Bright Coloration gains when a species is created
      Given the step is cards
      And south1 has 6 fish, bright coloration
      When north tries "evolve new 1 inking"
      Then the ledger is "1 from zone1 to south1"

    Example: Bubble Net attacks with its forage, past Schooling and its own ban
      Given north1 has 2 fish, bubble net, filter feeder
      And south1 has 6 fish, schooling
      When north tries "attack north1 south1"
      Then the ledger is "5 from south1 to north1"

    Example: Burrower may strike back for a neighbour
      Given south2 has 4 fish, burrower
      When north tries "attack north1 south1"
      Then the legal moves are "attack south2 north1, pass"
      When south tries "attack south2 north1"
      Then it is legal under oceans.deep.effect
      And the ledger is "1 from north1 to south2"

    Example: Burrower may hold back, and a later move says so
      Given south2 has 4 fish, burrower
      When north tries "attack north1 south1"
      And north tries "age"
      Then it is legal under oceans.age.amount
      And south2 now has only 4 fish, burrower

    Example: Camouflage has shell two for each other species of its owner
      Given north1 has 2 fish, apex predator, speed
      And south1 has 6 fish, camouflage
      And south3 has 1 fish
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Cavitation Bullet ignores every defence, and takes two at most
      Given north1 has 2 fish, cavitation bullet, apex predator
      And south1 has 6 fish, inking, schooling, transparent
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"

    Example: Cavitation Bullet asks whether a Deep trait is defensive
      Given north1 has 2 fish, cavitation bullet
      And south1 has 6 fish, tusks
      When north tries "attack north1 south1"
      Then it depends under oceans.feed.shell, oceans.feed.needs-yield on "Is Tusks a defensive"
      And with "tusks defensive: yes" it would be legal

    Example: Chitin-Plated Maw leeches the strongest attacker
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, chitin-plated maw
      And south1 has 6 fish, apex predator
      When north tries "pass"
      Then the ledger is "4 from south1 to north1"

    Example: Chitin-Plated Maw picks among equals
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, chitin-plated maw
      And south1 has 6 fish, speed
      And south2 has 4 fish, speed
      When north tries "pass"
      Then the legal moves are "choose south1, choose south2"

    Example: Colossus is safe from less than its forage, and may take less
      Given north1 has 2 fish, colossus
      And north2 has 3 fish, 3 apex predator
      When north tries "attack north2 north1"
      Then it is illegal under oceans.deep.effect
      When north tries "forage north1 7"
      Then the ledger is "7 from reef to north1"

    Example: Communication doubles a gain
      Given north2 has 3 fish, communication, bottom feeder right
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 4 from zone1 to north2"

    Example: Coprophagia takes from a score pile
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, coprophagia
      When north tries "pass; choose south"
      Then the ledger is "2 from south score to north1"

    Example: Crushing Jaw ignores shell
      Given north1 has 2 fish, crushing jaw
      And south1 has 6 fish, inking, speed
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Cthulhu Leech goes on any species and stays there
      Given the step is cards
      When north tries "evolve south1 cthulhu leech 1"
      Then it is legal under oceans.deep.effect
      When north tries "pay reef; evolve north1 speed; forage north1; age; draw"
      And south tries "remove south1 cthulhu leech"
      Then it is illegal under oceans.deep.effect

    Example: Deep Diver forages two for each Deep trait, from the Ocean too
      Given the position says "deep diver forage: 0"
      And north1 has 2 fish, deep diver, grazer
      When north tries "forage north1 zone3"
      Then the ledger is "4 from zone3 to north1"

    Example: Deep-Sea Kraken scores its second attack
      Given the position says "deep sea kraken attack: 2"
      And north1 has 2 fish, deep-sea kraken
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north score"

    Example: Defensive Spines costs an attacker four
      Given north1 has 5 fish
      And south1 has 6 fish, defensive spines
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 4 from north1 to reef"

    Example: Defensive Spines costs a leecher four
      Given the step is cards
      And the position says "cards played: 2"
      And north2 has 3 fish, parasitic right
      And south1 has 6 fish, defensive spines
      When north tries "pass"
      Then the ledger is "2 from south1 to north2, 4 from north2 to reef"

    Example: Dense Population has a fourth trait and nine more spaces
      Given north1 has 13 fish, dense population, filter feeder, 2 inking
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1"

    Example: Draconic scores its overflow
      Given north1 has 4 fish, draconic
      And south1 has 9 fish
      When north tries "attack north1 south1"
      Then the ledger is "6 from south1 to north1, 5 from north1 to north score"

    Example: Electroreception ignores one defence, not two
      Given north1 has 2 fish, electroreception
      And south1 has 6 fish, inking
      And south2 has 6 fish, schooling, transparent
      When north tries "attack north1 south2"
      Then it is illegal under oceans.trait.transparent
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"

    Example: Endurance gains two more and ages two more
      Given north2 has 3 fish, endurance, symbiotic left
      When north tries "forage north1"
      Then the ledger is "1 from reef to north1, 3 from zone1 to north2"
      When north tries "age"
      Then the ledger is "2 from north1 to north score, 4 from north2 to north score"

    Example: Extremophile is not leeched and does not die
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 1 fish, extremophile
      And north2 has 3 fish, parasitic left
      When north tries "forage north2"
      Then the ledger is "1 from reef to north2"
      When north tries "age"
      Then north1 now has only 0 fish, extremophile

    Example: Deep Filter Feeder forages six onto fifteen spaces
      Given north1 has 9 fish, deep filter feeder
      When north tries "forage north1"
      Then the ledger is "6 from reef to north1"
      And the legal moves are "age"

    Example: Filter Kraken forages three times, and no more
      Given the position says "filter kraken forage: 2"
      And north1 has 0 fish, filter kraken
      When north tries "forage north1; forage north1; forage north1"
      Then it is legal under oceans.deep.effect
      When north tries "forage north1"
      Then it is illegal under oceans.feed.one-species

    Example: Flight is safe from all but Speed
      Given north2 has 3 fish, speed
      And south1 has 6 fish, flight
      When north tries "attack north1 south1"
      Then it is illegal under oceans.deep.effect
      When north tries "attack north2 south1"
      Then the ledger is "2 from south1 to north2"

    Example: Flight passes Schooling and Inking on a species with no Deep trait
      Given north1 has 2 fish, flight
      And south1 has 6 fish, schooling, inking
      And south2 has 6 fish, schooling, grazer
      When north tries "attack north1 south2"
      Then it is illegal under oceans.trait.schooling
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Gargantuan needs seven to bite, and then nothing protects
      Given north1 has 0 fish, gargantuan
      And south2 has 7 fish, schooling
      When north tries "attack north1 south1"
      Then it is illegal under oceans.deep.effect
      When north tries "attack north1 south2"
      Then the ledger is "7 from south2 to north1"

    Example: Gentle Giant cannot be attacked
      Given north2 has 11 fish, gentle giant
      When north tries "attack north1 north2"
      Then it is illegal under oceans.deep.effect
      When north tries "forage north2"
      Then the ledger is "3 from reef to north2"

    Example: Giant Cephalopod feeds four times
      Given north1 has 2 fish, giant cephalopod
      When north tries "forage north1; forage north1; forage north1; attack north1 south1"
      Then it is legal under oceans.deep.effect
      And the legal moves are "age"

    Example: Gigantic Brain has any number of traits, and ages by them
      Given the step is age
      And north1 has 7 fish, gigantic brain, schooling, 3 inking
      When north tries "age"
      Then the ledger is "5 from north1 to north score, 2 from north2 to north score"

    Example: Gigantic Scavenger takes from an attacker of five
      Given north1 has 2 fish, apex predator, speed
      And south2 has 4 fish, gigantic scavenger
      When north tries "attack north1 south1"
      Then the ledger is "5 from south1 to north1, 2 from north1 to south2"

    Example: Goethite Exoskeleton needs an attack of nine
      Given north1 has 0 fish, 2 apex predator, speed
      And north2 has 0 fish, 3 apex predator
      And south1 has 6 fish, goethite exoskeleton
      When north tries "attack north1 south1"
      Then it is illegal under oceans.deep.effect
      When north tries "attack north2 south1"
      Then the ledger is "6 from south1 to north2"

    Example: Grazer takes from the Reef before feeding
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, grazer
      When north tries "forage north2"
      Then the ledger is "2 from reef to north1, 1 from reef to north2"

    Example: Hard Shell has shell six
      Given north1 has 0 fish, 2 apex predator, speed
      And south1 has 6 fish, hard shell
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"

    Example: Hydra may nip any species that has no defence
      Given north1 has 0 fish, hydra
      And north2 has 3 fish, inking
      When north tries "attack north1 south1"
      Then the legal moves are "choose south1, choose south2, pass"
      When north tries "choose south2"
      Then the ledger is "1 from south2 to north1"
      And the legal moves are "choose south1, pass"

    Example: Impostor Shark Cleaner takes from a Shark Cleaner that gained
      Given north1 has 2 fish, apex predator
      And north2 has 3 fish, shark cleaner
      And south2 has 4 fish, impostor shark cleaner
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1, 2 from zone1 to north2, 1 from north2 to south2"

    Example: Impostor Whale Cleaner takes from a Whale Cleaner that gained
      Given north1 has 2 fish, filter feeder
      And north2 has 3 fish, whale cleaner
      And south2 has 4 fish, impostor whale cleaner
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1, 3 from zone1 to north2, 1 from north2 to south2"

    Example: Deep Inking costs its attacker three
      Given north1 has 4 fish, apex predator, speed
      And south1 has 6 fish, deep inking
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 3 from north1 to reef"

    Example: Kleptoparasitic takes from a neighbour that attacks
      Given north2 has 5 fish, kleptoparasitic
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 1 from north1 to north2"
      When north tries "age"
      Then the ledger is "2 from north1 to north score, 4 from north2 to north score"

    Example: Leviathan attacks for five and cannot be attacked
      Given north1 has 2 fish, leviathan
      When north tries "attack north2 north1"
      Then it is illegal under oceans.deep.effect
      When north tries "attack north1 south1"
      Then the ledger is "5 from south1 to north1"
      When north tries "age"
      Then the ledger is "3 from north1 to north score, 2 from north2 to north score"

    Example: Living Ecosystem migrates its forage to the Reef
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, living ecosystem, speed
      When north tries "pass; choose zone2"
      Then the ledger is "4 from zone2 to reef"

    Example: Luminous Bacteria forages in the Ocean
      Given north1 has 2 fish, luminous bacteria
      When north tries "forage north1 zone1"
      Then the ledger is "1 from zone1 to north1"

    Example: Massive Fins feeds every Parasitic
      Given north1 has 0 fish, massive fins
      And south1 has 6 fish, parasitic left
      And south2 has 4 fish, deep parasitic
      When north tries "forage north1 zone2"
      Then the ledger is "8 from zone2 to north1, 1 from north1 to south1, 1 from north1 to south2"

    Example: Megamouth forages and attacks for five
      Given north1 has 0 fish, megamouth, tentacled
      And reef has 4
      When north tries "attack north1 south1"
      Then the ledger is "5 from south1 to north1"
      When north tries "forage north1"
      Then the ledger is "4 from reef to north1"

    Example: Migratory Filter Feeder forages six from the Ocean onto nineteen spaces
      Given north1 has 12 fish, migratory filter feeder
      When north tries "attack north1 south1"
      Then it is illegal under oceans.feed.cannot, oceans.deep.effect
      When north tries "forage north1 zone3"
      Then the ledger is "6 from zone3 to north1"

    Example: Mucus Cocoon costs each leeching species one
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, mucus cocoon
      And south1 has 6 fish, parasitic left
      When north tries "pass"
      Then the ledger is "1 from south1 to reef"

    Example: Mutualism gains for a Symbiotic
      Given north2 has 3 fish, symbiotic left
      And south1 has 6 fish, mutualism
      When north tries "forage north1"
      Then the ledger is "1 from reef to north1, 1 from zone1 to north2, 1 from zone1 to south1"

    Example: Neurotoxin costs the other party two, either way
      Given north1 has 2 fish, neurotoxin
      And south1 has 6 fish, neurotoxin
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 2 from south1 to reef, 2 from north1 to reef"

    Example: Pack Hunting doubles its traits' icons, and not a Scenario's
      Given the position says "zones: 0, 25, 25"
      And the position says "scenario1: large predators"
      And north1 has 0 fish, pack hunting, apex predator
      And south1 has 9 fish
      When north tries "attack north1 south1"
      Then the ledger is "8 from south1 to north1"

    Example: Parasite Cleaner takes from each leeching species
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, parasite cleaner
      And south1 has 6 fish, parasitic left
      And south2 has 4 fish, tentacle leech
      When north tries "pass"
      Then the ledger is "1 from south1 to north1, 1 from south2 to north1"

    Example: Deep Parasitic picks a neighbour
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, deep parasitic
      When north tries "forage north1"
      Then it is illegal under oceans.deep.effect
      When north tries "pass; choose south2"
      Then the ledger is "2 from south2 to north1"

    Example: Pathogen Cultivation gets past the protection of a leeching species
      Given north1 has 2 fish, pathogen cultivation
      And south1 has 6 fish, schooling, parasitic left
      And south2 has 6 fish, schooling
      When north tries "attack north1 south2"
      Then it is illegal under oceans.trait.schooling
      When north tries "attack north1 south1"
      Then the ledger is "5 from south1 to north1"

    Example: Poisonous Inking shields its neighbours
      Given north1 has 2 fish, apex predator, speed
      And south2 has 4 fish, poisonous inking
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Poisonous Spines costs the attacker and those who gained
      Given north1 has 4 fish
      And south1 has 6 fish, poisonous spines
      And south2 has 4 fish, bottom feeder left
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 3 from north1 to reef, 2 from zone1 to south2, 3 from south2 to reef"

    Example: Regeneration gains when it is bitten
      Given south1 has 6 fish, regeneration
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 1 from zone1 to south1"

    Example: Rows of Teeth leaves more for the scavengers
      Given north1 has 2 fish, rows of teeth
      And north2 has 3 fish, bottom feeder right
      And south2 has 4 fish, shark cleaner
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1, 3 from zone1 to north2, 3 from zone1 to south2"

    Example: Scavenger gains from a bite of two, not of one
      Given north1 has 2 fish, speed, tentacled
      And north2 has 1 fish
      And south2 has 4 fish, scavenger
      When north tries "attack north1 north2"
      Then the ledger is "1 from north2 to north1"
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1, 1 from zone1 to south2"

    Example: Deep Schooling is safe at five and ages three more
      Given north2 has 6 fish, deep schooling
      When north tries "attack north1 north2"
      Then it is illegal under oceans.deep.effect
      When north tries "forage north1; age"
      Then the ledger is "2 from north1 to north score, 5 from north2 to north score"

    Example: Sea Rex cannot forage, and ages two more
      Given the position says "sea rex attack: 4"
      And north1 has 2 fish, sea rex
      When north tries "forage north1"
      Then it is illegal under oceans.feed.cannot, oceans.deep.effect
      When north tries "attack north1 south1; age"
      Then the ledger is "4 from north1 to north score, 2 from north2 to north score"

    Example: Sedentary Colony takes from the Ocean when a neighbour gains
      Given north2 has 3 fish, symbiotic left
      And south1 has 6 fish, sedentary colony
      When north tries "attack north1 south1"
      Then it is illegal under oceans.deep.effect
      When north tries "forage north1"
      And south tries "choose zone3"
      Then the ledger is "1 from zone3 to south1"

    Example: Deep Shark Cleaner gains three
      Given north1 has 2 fish, apex predator
      And north2 has 3 fish, deep shark cleaner
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1, 3 from zone1 to north2"

    Example: Slow Metabolism may skip aging
      Given the step is age
      And north1 has 0 fish, slow metabolism
      When north tries "age; choose north1"
      Then the ledger is "2 from north2 to north score"
      And north1 now has only 0 fish, slow metabolism

    Example: Slow Metabolism may also age
      Given the step is age
      And north1 has 2 fish, slow metabolism
      When north tries "age; pass"
      Then the ledger is "2 from north1 to north score, 2 from north2 to north score"

    Example: Deep Speed has three of everything
      Given north1 has 2 fish, deep speed, tentacled, speed
      And south1 has 6 fish, deep speed
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1"

    Example: Swarming attacks by its population
      Given the position says "swarming attack: 0"
      And north1 has 5 fish, swarming
      When north tries "attack north1 south1"
      Then the ledger is "5 from south1 to north1"
      And the legal moves are "age"

    Example: Deep Symbiotic gains from either side
      Given north2 has 3 fish, deep symbiotic
      And south2 has 4 fish, deep symbiotic
      When north tries "forage north1"
      Then the ledger is "1 from reef to north1, 1 from zone1 to north2, 1 from zone1 to south2"

    Example: Tail Whip takes from every Schooling species
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, tail whip
      And south1 has 6 fish, schooling
      And south2 has 4 fish, deep schooling
      When north tries "pass"
      Then the ledger is "1 from south1 to north1, 1 from south2 to north1"

    Example: Telomere Repair gains before aging, and scores nothing
      Given the step is age
      And north1 has 0 fish, telomere repair
      When north tries "age"
      Then the ledger is "2 from zone1 to north1, 2 from north1 to reef, 2 from north2 to north score"

    Example: Tentacle Leech leeches a species with a Deep trait
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, tentacle leech
      And south1 has 6 fish, tusks
      When north tries "pass"
      Then the ledger is "2 from south1 to north1"

    Example: Deep Tentacled feeds three times
      Given north1 has 2 fish, deep tentacled
      When north tries "forage north1; forage north1; forage north1"
      Then it is legal under oceans.deep.effect
      And the legal moves are "age"

    Example: The Kraken gets past the protection of a large species only
      Given the position says "the kraken attack: 2"
      And north1 has 0 fish, the kraken
      And south1 has 6 fish, schooling, filter feeder
      And south2 has 6 fish, schooling
      When north tries "attack north1 south2"
      Then it is illegal under oceans.trait.schooling
      When north tries "attack north1 south1; attack north1 south1; attack north1 south1"
      Then south1 now has only 0 fish, schooling, filter feeder

    Example: Tiny is safe from an attack of two
      Given north2 has 3 fish, speed
      And south1 has 6 fish, tiny
      When north tries "attack north2 south1"
      Then it is illegal under oceans.deep.effect
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Tiny is lost by a species that outgrows it
      Given the step is cards
      And north1 has 2 fish, tiny
      When north tries "evolve north1 speed"
      Then north1 now has only 2 fish, tiny, speed
      When north tries "evolve north1 speed"
      Then north1 now has only 2 fish, speed, speed

    Example: Deep Transparent gets past Deep protection only
      Given north1 has 2 fish, deep transparent
      And south1 has 6 fish, leviathan
      And south2 has 6 fish, schooling
      When north tries "attack north2 north1"
      Then it is illegal under oceans.deep.effect
      When north tries "attack north1 south2"
      Then it is illegal under oceans.trait.schooling
      When north tries "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Tusks has shell five and attack two
      Given north1 has 0 fish, tusks, 2 apex predator
      And south1 has 6 fish, tusks
      When north tries "attack north1 south1"
      Then the ledger is "3 from south1 to north1"

    Example: Vestigial Limb goes on an opponent's species, and allows one more trait
      Given the step is cards
      And the position says "cards played: 1"
      When north tries "evolve north1 vestigial limb 1"
      Then it is illegal under oceans.deep.effect
      When north tries "evolve south1 vestigial limb 1 reef; evolve north1 speed"
      Then it is legal under oceans.evolve.add-trait
      When north tries "evolve north1 speed"
      Then it is illegal under oceans.cards.count

    Example: Voracious Feeder feeds as well once it has evolved
      Given the step is cards
      And the position says "cards played: 1"
      And north1 has 2 fish, voracious feeder
      When north tries "evolve north1 speed; forage north2; forage north1"
      Then it is legal under oceans.deep.effect

    Example: Voracious Feeder does not otherwise
      Given the step is cards
      And north1 has 2 fish, voracious feeder
      When north tries "evolve north2 speed; evolve north2 inking; forage north2; forage north1"
      Then it is illegal under oceans.feed.one-species

    Example: Deep Whale Cleaner gains four from a forage of five
      Given north1 has 2 fish, filter feeder
      And north2 has 3 fish, deep whale cleaner
      When north tries "forage north1"
      Then the ledger is "5 from reef to north1, 4 from zone1 to north2"

    Example: Zooplankton gains from a migration to the Reef, and feeds its neighbours
      Given the step is cards
      And the position says "cards played: 1"
      And south1 has 2 fish, zooplankton
      When north tries "migrate 5 zone2 reef"
      Then the ledger is "5 from zone2 to reef, 3 from zone1 to south1"
      When north tries "forage north1 south1"
      Then it is illegal under oceans.feed.forage
      When north tries "forage north2 south1"
      Then the ledger is "1 from south1 to north2"

    Example: Chitin-Plated Maw waits for one of its choices
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, chitin-plated maw
      And south1 has 6 fish, speed
      And south2 has 4 fish, speed
      When the move is "pass"
      Then it sets off oceans.deep.effect
      When the move is "choose north2"
      Then it is illegal under oceans.deep.effect
      When the move is "pass"
      Then it is illegal under oceans.deep.effect
      When south tries "choose south1"
      Then it is illegal under oceans.deep.effect
      When the move is "choose south2"
      Then it is legal under oceans.deep.effect
      And the ledger is "4 from south2 to north1"

    Example: Nothing is chosen when no card waits
      When the move is "choose south1"
      Then it is illegal under oceans.deep.effect

    Example: Burrower strikes for its full attack, and only at the attacker
      Given south2 has 4 fish, burrower
      And the moves so far are "attack north1 south1"
      When south tries "attack south2 north2"
      Then it is illegal under oceans.deep.effect
      When south tries "attack south2 north1 2"
      Then it is illegal under oceans.feed.attack
      When south tries "attack south2 north1 1"
      Then it is legal under oceans.deep.effect
      And it sets off oceans.deep.effect and oceans.feed.attack

    Example: Burrower is not asked where it could take nothing
      Given north1 has 2 fish, inking
      And south2 has 4 fish, burrower
      When the move is "attack north1 south1"
      Then the ledger is "1 from south1 to north1"
      And the legal moves are "age"
      When the move is "choose north1"
      Then it is illegal under oceans.deep.effect

    Example: Burrower strikes back after the gains
      Given north1 has 2 fish
      And south2 has 4 fish, burrower
      And north2 has 3 fish, bottom feeder right
      When the move is "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 2 from zone1 to north2"
      When south tries "pass"
      Then it is legal under oceans.deep.effect
      And the ledger is "empty"

    Example: Colossus takes no more than it can, and not nothing
      Given north1 has 2 fish, colossus
      When the move is "forage north1 9"
      Then it is illegal under oceans.feed.full-amount
      When the move is "forage north1 0"
      Then it is illegal under oceans.feed.full-amount
      When the move is "forage north1 1"
      Then it is legal under oceans.deep.effect

    Example: Colossus may not attack for less
      Given north1 has 2 fish, colossus, speed
      When the move is "attack north1 south1 1"
      Then it is illegal under oceans.feed.full-amount
      When the move is "forage north1 7"
      Then it is legal under oceans.deep.effect

    Example: Communication doubles what Endurance has added
      Given north2 has 0 fish, communication, endurance, symbiotic left
      When the move is "forage north1"
      Then the ledger is "1 from reef to north1, 6 from zone1 to north2"
      And the ruling says "added to, and then multiplied"

    Example: Coprophagia with no room is not asked to choose
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 10 fish, coprophagia, filter feeder
      When the move is "pass"
      Then the ledger is "empty"
      And the position now says "due: nothing"
      When the move is "choose south"
      Then it is illegal under oceans.deep.effect

    Example: Grazer with no room takes nothing
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 10 fish, grazer, filter feeder
      When the move is "pass"
      Then the ledger is "empty"
      And it sets off oceans.gain.from-ocean
      And the ruling says "has no room"

    Example: Grazer takes what fits
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 9 fish, grazer, filter feeder
      When the move is "pass"
      Then the ledger is "1 from reef to north1"
      And the ruling says "only 1 of 2 fit"

    Example: Grazer finds nothing in an empty Reef
      Given the step is cards
      And the position says "cards played: 2"
      And reef has 0
      And north1 has 2 fish, grazer
      When the move is "pass"
      Then the ledger is "empty"
      And it sets off oceans.deep.effect
      And the ruling says "finds no population"

    Example: Grazer is taken to have acted where the file starts at feeding
      Given north1 has 2 fish, grazer, speed
      When the move is "forage north1"
      Then the ledger is "2 from reef to north1"
      And the ruling says "taken to have acted already"
      When the move is "choose north1"
      Then it is illegal under oceans.deep.effect

    Example: Living Ecosystem's migration feeds Zooplankton
      Given the step is cards
      And the position says "cards played: 2"
      And north1 has 2 fish, living ecosystem
      And south1 has 2 fish, zooplankton
      When the move is "pass; choose zone2"
      Then the ledger is "2 from zone2 to reef, 3 from zone1 to south1"

    Example: A loss to the Reef does not feed Zooplankton
      Given north1 has 5 fish
      And south1 has 6 fish, defensive spines
      And south2 has 2 fish, zooplankton
      When the move is "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 4 from north1 to reef"

    Example: Nor does a migration elsewhere
      Given the step is cards
      And south1 has 2 fish, zooplankton
      When the move is "migrate 5 zone2 zone3"
      Then the ledger is "5 from zone2 to zone3"
      When the move is "choose south1"
      Then it is illegal under oceans.deep.effect

    Example: Zooplankton is listed as food for its neighbours
      Given reef has 0
      And north1 has 2 fish, filter feeder
      And north2 has 3 fish, filter feeder
      And south1 has 2 fish, zooplankton
      Then the legal moves are "forage north2 south1"
      When the move is "forage north2 south1"
      Then it is legal under oceans.deep.effect and oceans.feed.forage

    Example: Luminous Bacteria lists each zone that has population
      Given the position says "zones: 20, 0, 25"
      And north1 has 2 fish, luminous bacteria, filter feeder
      And north2 has 10 fish, filter feeder
      Then the legal moves are "forage north1, forage north1 zone1, forage north1 zone3"
      When the move is "forage north1 zone3"
      Then it is legal under oceans.deep.effect

    Example: Cavitation Bullet ignores a defence that would hurt it
      Given north1 has 5 fish, cavitation bullet
      And south1 has 6 fish, deep inking
      When the move is "attack north1 south1"
      Then it is legal under oceans.deep.effect
      And the ledger is "2 from south1 to north1"

    Example: Crushing Jaw is cited for the shell that it ignores
      Given north1 has 2 fish, crushing jaw
      And south1 has 6 fish, inking
      When the move is "attack north1 south1"
      Then it is legal under oceans.deep.effect
      And the ruling says "ignores south1's shell"

    Example: Gargantuan is cited for the protection that it gets past
      Given north1 has 0 fish, gargantuan
      And south2 has 7 fish, schooling
      When the move is "attack north1 south2"
      Then it is legal under oceans.deep.effect
      And the ruling says "gets past south2's Schooling"

    Example: Electroreception ignores the defence that helps it most
      Given north1 has 2 fish, electroreception, apex predator
      And south1 has 6 fish, inking, schooling
      When the move is "attack north1 south1"
      Then the ledger is "1 from south1 to north1"

    Example: Electroreception ignores shell where nothing protects
      Given north1 has 2 fish, electroreception, apex predator
      And south2 has 4 fish, schooling, inking
      When the move is "attack north1 south2"
      Then the ledger is "4 from south2 to north1"

    Example: Deep-Sea Kraken scores even more than its board would hold
      Given the position says "deep sea kraken attack: 4"
      And north1 has 4 fish, deep-sea kraken
      And the moves so far are "attack north1 south1"
      When the move is "attack north1 south2"
      Then the ledger is "4 from south2 to north score"
      And north1 now has only 8 fish, deep-sea kraken

    Example: Deep-Sea Kraken's extra feeding is no forage
      Given the position says "deep sea kraken attack: 2"
      And the position says "deep sea kraken forage: 2"
      And north1 has 2 fish, deep-sea kraken
      When the move is "forage north1; forage north1"
      Then it is illegal under oceans.feed.one-species
      When the move is "attack north1 south1"
      Then it is legal under oceans.deep.effect
      And the ledger is "2 from south1 to north1"

    Example: Gigantic Brain lifts the limit for a fourth trait
      Given the step is cards
      And north1 has 2 fish, gigantic brain, 2 inking
      When the move is "evolve north1 tentacled"
      Then it is legal under oceans.evolve.trait-limit
      And the ruling says "lifted by Gigantic Brain"

    Example: Slow Metabolism is cited when it rests
      Given the step is age
      And north1 has 2 fish, slow metabolism
      When the move is "age"
      Then the legal moves are "choose north1, pass"
      When the move is "choose north1"
      Then it sets off oceans.deep.effect and oceans.age.amount
      And the position now says "step: draw"

    Example: Slow Metabolism does not act in another player's turn
      Given the step is age
      And south1 has 6 fish, slow metabolism
      When the move is "age"
      Then the position now says "step: draw"
      When the move is "choose south1"
      Then it is illegal under oceans.deep.effect

    Example: Tiny is cited when it is lost, and leaves the game
      Given the step is cards
      And north1 has 2 fish, inking, tiny
      When the move is "evolve north1 apex predator"
      Then it sets off oceans.deep.effect
      And north1 now has only 2 fish, inking, apex predator
      And the position now says "out of the game: tiny"

    Example: Vestigial Limb announces its extra trait, which counts as no card
      Given the step is cards
      And the position says "cards played: 1"
      And north holds vestigial limb 1, inking
      When the move is "evolve south1 vestigial limb; pay reef"
      Then it sets off oceans.deep.cost, oceans.evolve.add-trait and oceans.deep.effect
      And the ruling says "has another card to play"
      When the move is "evolve north1 inking"
      Then the position now says "cards played: 2"

    Example: Vestigial Limb's extra trait is lost by a migration
      Given the step is cards
      When the move is "evolve south1 vestigial limb 1 reef; migrate 5 zone1 reef"
      Then the position now says "free trait: nothing"
      When the move is "evolve north1 speed"
      Then it is illegal under oceans.cards.count
      When the move is "evolve north1 vestigial limb"
      Then it is illegal under oceans.cards.count, oceans.deep.effect and oceans.cards.held

    Example: Voracious Feeder's own card does not count as evolving
      Given the step is cards
      And the position says "cards played: 1"
      When the move is "evolve north1 voracious feeder 1 reef; forage north2; forage north1"
      Then it is illegal under oceans.feed.one-species
      When the move is "choose north1"
      Then it is illegal under oceans.deep.effect

    Example: Voracious Feeder's free feeding may come first
      Given the step is cards
      And the position says "cards played: 1"
      And north1 has 2 fish, voracious feeder
      When the move is "evolve north1 speed; forage north1; forage north2"
      Then it is legal under oceans.deep.effect
      When the move is "forage north1"
      Then it is illegal under oceans.feed.one-species

    Example: Hydra may stop after any species
      Given north1 has 0 fish, hydra
      When the move is "attack north1 south1; choose north2; choose south1; pass"
      Then it is legal under oceans.deep.effect
      And the position now says "due: nothing"
      And south2 now has only 4 fish

    Example: Poisonous Spines strikes one who gains from that very attack
      Given north1 has 4 fish, tentacled
      And north2 has 3 fish, symbiotic left
      And south1 has 6 fish, poisonous spines
      And south2 has 4 fish, whale cleaner
      When the move is "forage north1"
      Then the position now says "gainers: nothing"
      When the move is "attack north1 south1"
      Then the ledger is "1 from south1 to north1, 1 from zone1 to north2, 3 from north1 to reef, 3 from north2 to reef"

    Example: Vestigial Limb is listed for each species of an opponent
      Given the step is cards
      And reef has 0
      And the position says "zones: 0, 0, 25"
      And north holds vestigial limb 1
      Then the legal moves are "evolve south1 vestigial limb, evolve south2 vestigial limb, migrate 1 reef zone1, migrate 1 reef zone2, migrate 1 reef zone3, migrate 1 zone1 reef, migrate 1 zone1 zone2, migrate 1 zone1 zone3, migrate 1 zone2 reef, migrate 1 zone2 zone1, migrate 1 zone2 zone3, migrate 1 zone3 reef, migrate 1 zone3 zone1, migrate 1 zone3 zone2"
      When the move is "evolve south1 vestigial limb"
      Then it is legal under oceans.deep.effect

    Example: Electroreception ignores no trait that is not a defence
      Given north1 has 2 fish, electroreception
      And south1 has 6 fish, speed
      When the move is "attack north1 south1"
      Then it is illegal under oceans.feed.shell and oceans.feed.needs-yield
      When the move is "attack north1 south2"
      Then it is legal under oceans.feed.attack

    Example: Two Electroreceptions ignore two defences
      Given north1 has 2 fish, 2 electroreception
      And south1 has 6 fish, schooling, transparent
      When the move is "attack north1 south1"
      Then it is legal under oceans.deep.effect
