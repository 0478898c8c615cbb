title: The beginners' game
part: Set-up
teaches: [setup.reef-variant]
tasks:
  - say: >-
      For a first game, play the Reef Variant, which leaves out the Deep deck. The first course has all the rules that
      it needs. In such a game, you ask for a Deep card.
    position: |
      players: north, south
      turn: north
      step: draw
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: abundance, fertile
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      variant: reef
      species:
        north:
          - 2 fish, speed
        south:
          - 4 fish, tentacled
    hints:
      - Which deck stayed in the box?
    judge: draw deep
    answer: illegal
  - say: >-
      The variant's Scenarios are Abundance, which adds one to a trait's gain, and Fertile, which gives a new species
      two fish. Zone 2 is empty, so Fertile is in force.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 12
      zones: 9, 0, 25
      scenarios: abundance, fertile
      score: {north: 5, south: 4}
      hands:
        north: inking 5
        south: 6 cards
      variant: reef
      species:
        north:
          - 2 fish, speed
        south:
          - 4 fish, tentacled
    goal: Get two fish with your card alone.
    until: [it is legal under oceans.evolve.new-species]
    solution: [evolve new 2 inking]
    hints:
      - Fertile helps only a new species.
    mistakes:
      evolve north1 inking: That species is not new.
