title: The Cambrian Explosion
part: First course
teaches: [setup.scenarios, cambrian.trigger, scenario.blue]
tasks:
  - say: >-
      When Zone 1 runs dry, the game speeds up for good. An empty zone also wakes its Scenario, a card that changes the
      rules for all.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 12
      zones: 6, 25, 25
      scenarios: epizootic, thermal currents
      score: {north: 5, south: 4}
      hands:
        north: inking 5, speed 7
        south: 6 cards
      species:
        north:
          - 4 fish, speed
        south:
          - 4 fish, tentacled
    setup: [setup.scenarios]
    goal: Empty Zone 1.
    until: [it sets off oceans.cambrian.trigger]
    solution: [migrate 7 zone1 reef]
    hints:
      - Migrate with a card that is large enough.
    mistakes:
      migrate 5 zone1 reef: One fish is left.
    after: >-
      Epizootic kills any species that overpopulates. The Explosion also unlocks the Deep cards, which a first game
      leaves out.
  - say: From now on you play two cards a turn, and each species ages two. You have played your cards.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: yes
      reef: 12
      zones: 0, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 3 fish, filter feeder
          - 1 fish, speed
        south:
          - 4 fish, tentacled
    goal: Feed and age, to score four points.
    until: ['the position now says "score north: 9"']
    solution: [forage north2, age]
    replies:
      forage north1: age
    hints:
      - Which species is short of two fish?
    mistakes:
      forage north1: With one fish, north2 cannot age two, and dies out.
