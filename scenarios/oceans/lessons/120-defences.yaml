title: Traits that defend
part: Surface traits
teaches: [trait.inking, trait.schooling, trait.transparent]
tasks:
  - say: >-
      Inking is shell 4, and Schooling stops all attacks on a species with five fish or more. South's predator is
      waiting.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 0
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: inking 5, schooling 8
        south: 6 cards
      species:
        north:
          - 3 fish, filter feeder
        south:
          - 2 fish, apex predator
    goal: Give north1 a trait that stops an attack of 3.
    until: ["north1 now has 3 fish, inking"]
    solution: [evolve north1 inking]
    replies:
      evolve north1 schooling: age; draw; evolve south1 tentacled; attack south1 north1
    hints:
      - With the Reef empty, north1 cannot grow to five.
    mistakes:
      evolve north1 schooling: Three fish are too few for a school.
  - say: Both of south's species have Schooling, but a small school is no defence.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 2 fish, apex predator
        south:
          - 5 fish, schooling
          - 4 fish, schooling
    goal: Take three fish.
    until: [north1 now has 5 fish]
    solution: [attack north1 south2]
    hints:
      - Count each school.
    mistakes:
      attack north1 south1: ""
  - say: A Transparent species hides for as long as the Reef has any fish.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 6
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: inking 5, speed 7
        south: 6 cards
      species:
        north:
          - 2 fish, apex predator
        south:
          - 6 fish, transparent
    goal: Play a card, then attack south1.
    until: [south1 now has 3 fish]
    solution: [migrate 7 reef zone3, attack north1 south1]
    hints:
      - Take away its cover.
      - Migrate every fish out of the Reef.
    mistakes:
      evolve north1 speed: No attack is large enough while it hides.
      migrate 5 reef zone3: One fish in the Reef is cover enough.
