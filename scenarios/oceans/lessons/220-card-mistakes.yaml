title: Mistakes with cards
part: Common mistakes
teaches: [evolve.remove-trait, evolve.removed-card, evolve.trait-limit, cards.count]
tasks:
  - say: >-
      Schooling makes a species age one more, which would kill this one. You have fed, and now want to drop the trait.
    position: |
      players: north, south
      turn: north
      step: age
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
          - 1 fish, schooling
        south:
          - 4 fish, tentacled
    hints:
      - In which phase are traits removed?
    judge: remove north1 schooling
    answer: illegal
  - say: This species has three traits, and you want Speed as a fourth.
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
          - 3 fish, inking, schooling, tentacled
        south:
          - 4 fish, tentacled
    hints:
      - Speed does more than add to numbers.
    judge: evolve north1 speed
    answer: legal
  - say: Zone 1 was empty once, but has been refilled. You have played one card, and want to play a second.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: yes
      reef: 12
      zones: 8, 20, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: speed 7
        south: 6 cards
      cards played: 1
      species:
        north:
          - 3 fish, inking
        south:
          - 4 fish, tentacled
    hints:
      - Can the Cambrian Explosion be undone?
    judge: evolve north1 speed
    answer: legal
  - say: >-
      You want a predator, and Filter Feeder forbids attacks. But that trait is also what lets a full board stay on its
      fishbone.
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
        north: apex predator 8
        south: 6 cards
      species:
        north:
          - 10 fish, filter feeder, inking
        south:
          - 4 fish, tentacled
    goal: Remove Filter Feeder, and deal with what follows.
    until: ["north1 now has 5 fish, inking"]
    solution: [remove north1 filter feeder, overflow reef]
    hints:
      - After the removal, `overflow` to any pile.
    mistakes:
      overflow reef: ""
    after: That cost five fish. Let the board age down first.
  - say: >-
      The Reef needs only two more fish for your plan, so you would like to move two with your 7.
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
    hints:
      - Zone 1 has more than seven.
    judge: migrate 7 zone1 reef 2
    answer: illegal
