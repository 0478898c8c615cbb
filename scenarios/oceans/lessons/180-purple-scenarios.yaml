title: Purple Scenarios
part: Scenarios
teaches: [scenario.purple, feed.resolution-order]
tasks:
  - say: >-
      A purple Scenario strikes once, each time that its zone empties. Asteroid Impact takes three fish from every
      species with no Deep trait.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: yes
      reef: 12
      zones: 9, 5, 25
      scenarios: none, asteroid impact
      score: {north: 5, south: 4}
      hands:
        north: inking 5
        south: 6 cards
      species:
        north:
          - 4 fish, tusks
        south:
          - 6 fish, inking
          - 5 fish, speed
    goal: Bring down the asteroid.
    until: [it sets off oceans.scenario.purple]
    solution: [migrate 5 zone2 reef]
    hints:
      - Which zone does it lie under?
    mistakes:
      migrate 5 zone1 reef: The asteroid is under Zone 2.
  - say: >-
      One feeding can set off a trait, an overpopulation and a Scenario. Your Bottom Feeder gains 2 from Zone 1, which
      has just 2. Watch the order.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 12
      zones: 2, 25, 25
      scenarios: asteroid impact, none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 9 fish, tentacled
          - 4 fish, bottom feeder right
        south:
          - 6 fish, filter feeder
    goal: Attack with north1, and see it through to the asteroid.
    until: [it sets off oceans.scenario.purple, north1 now has 2 fish]
    solution: [attack north1 south1, overflow reef]
    moves: 2
    hints:
      - The Bottom Feeder points at south1.
      - After the attack, `overflow` to any pile.
    mistakes:
      forage north1: A forage sets off no Bottom Feeder.
      attack north1 north2: The Bottom Feeder points at south1.
