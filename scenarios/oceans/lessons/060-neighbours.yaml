title: Free fish from neighbours
part: First course
teaches: [gain.from-ocean, species.adjacency, trait.symbiotic]
tasks:
  - say: >-
      Only one species feeds, so the others live on traits that gain fish. Symbiotic points (>) at a neighbour, and
      gains one when that neighbour feeds.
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
          - 0 fish, symbiotic left
        south:
          - 4 fish, tentacled
    goal: Grow both of your species with one feeding.
    until: [it sets off oceans.trait.symbiotic]
    solution: [forage north1]
    hints:
      - Symbiotic points at north1.
    mistakes:
      forage north2: That feeds north2 alone.
  - say: >-
      All species sit in one ring, so rivals live off you too. South's Symbiotic has no fish, and will die without one.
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
          - 2 fish, filter feeder
        south:
          - 0 fish, symbiotic left
    goal: Feed without giving south a fish.
    until: ['the position now says "step: age"', south1 now has 0 fish]
    solution: [forage north1]
    hints:
      - Which species does it point at?
    mistakes:
      forage north2: That is the species that south1 points at.
