title: Laying out the game
part: Set-up
teaches: [setup.players, setup.population, setup.opening-migration, setup.hands, setup.gene-pool, setup.bonus,
  secret.screen]
tasks:
  - say: >-
      Start with the water: the Reef and three Ocean zones. Nobody has a species yet, and north would like to open by
      starting one.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 20
      zones: 20, 25, 35
      scenarios: none
      score: {north: 0, south: 0}
      hands:
        north: speed 7, 5 cards
        south: 6 cards
    draw: none
    setup: [setup.players, setup.population, setup.opening-migration]
    hints:
      - Any Surface card can start a species.
    judge: evolve new 1 speed
    answer: legal
  - say: >-
      Then the cards: Surface cards are the common traits, and Deep cards the rare ones. Later in the game you wonder
      how many points south has, and ask to look behind the screen.
    position: |
      players: north, south
      turn: north
      step: cards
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
        south:
          - 4 fish, tentacled
    draw: none
    setup: [setup.hands, setup.gene-pool, setup.bonus]
    hints:
      - What is a screen for?
    judge: peek south
    answer: illegal
