title: Traits that gain
part: Surface traits
teaches: [trait.whale-cleaner, trait.shark-cleaner, trait.bottom-feeder]
tasks:
  - say: A Whale Cleaner gains 3 when a species with forage 3 or more forages, if it is the nearest one on that side.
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
          - 2 fish, speed
          - 0 fish, whale cleaner
          - 2 fish, filter feeder
    goal: Get north2 three fish.
    until: [north2 now has 3 fish]
    solution: [forage north3]
    hints:
      - Which species forages 3 or more?
    mistakes:
      forage north1: Forage 2 is too small for a Whale Cleaner.
      forage north2: On its own it forages 1.
  - say: >-
      A Shark Cleaner does the same for an attack of 3 or more, and gains 2. A Bottom Feeder gains 2 when the neighbour
      that it points at is attacked.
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
          - 0 fish, shark cleaner, bottom feeder right
        south:
          - 2 fish, tentacled
          - 6 fish, tentacled
    goal: Get north2 four fish.
    until: [north2 now has 4 fish]
    solution: [attack north1 south1]
    hints:
      - One attack can set off both traits.
      - The Bottom Feeder points at the next species down.
    mistakes:
      attack north1 south2: That sets off only the Shark Cleaner.
