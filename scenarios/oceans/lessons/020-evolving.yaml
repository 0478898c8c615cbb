title: Playing a card
part: First course
teaches: [cards.count, evolve.add-trait, evolve.new-species, evolve.placement, evolve.trait-limit, evolve.remove-trait,
  age.extinction]
tasks:
  - say: >-
      A turn starts with a card from your hand. `evolve north1 speed` would give north1 that trait. Speed forages 2, and
      Filter Feeder 5.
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
        north: speed 7, filter feeder 9
        south: 6 cards
      species:
        north:
          - 1 fish, inking
        south:
          - 4 fish, tentacled
    goal: Play a card, then feed north1 up to six fish.
    until: [north1 now has 6 fish]
    solution: [evolve north1 filter feeder, forage north1]
    hints:
      - It needs five more, and a new trait works at once.
    mistakes:
      evolve north1 speed: That would feed it only to 3.
      forage north1: ""
  - say: >-
      Every species scores, so more species mean more points. `evolve new speed` starts one with that trait and, by the
      referee's own default, no fish.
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
        north: speed 7
        south: 6 cards
      species:
        north:
          - 3 fish, inking
        south:
          - 4 fish, tentacled
    goal: Play a card, feed and age, to score two points.
    until: ['the position now says "score north: 7"']
    solution: [evolve new 2 speed, forage north2, age]
    hints:
      - One species scores only one point.
      - Start a species, and feed it before you `age`.
    mistakes:
      evolve north1 speed: One species scores only one point.
  - say: A species with no fish to age dies out. Both of yours are empty, and only one may feed.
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
          - 0 fish, speed
          - 0 fish, filter feeder, inking
        south:
          - 4 fish, tentacled
    goal: Feed and age, and save the species with two traits.
    until: ["north1 now has filter feeder, inking"]
    solution: [forage north2, age]
    replies:
      forage north1: age
    hints:
      - Feed the one that you want to keep.
    mistakes:
      forage north1: That saves the wrong one.
    after: The survivor is now called north1.
  - say: >-
      This species has no room for another trait. `remove north1 inking` would drop one, and that does not count as your
      card.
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
        north: filter feeder 9
        south: 6 cards
      species:
        north:
          - 4 fish, inking, schooling, transparent
        south:
          - 4 fish, tentacled
    goal: Give this species Filter Feeder.
    until: ["north1 now has 4 fish, filter feeder"]
    solution: [remove north1 inking, evolve north1 filter feeder]
    moves: 4
    hints:
      - Remove any trait, then evolve.
    mistakes:
      evolve north1 filter feeder: ""
