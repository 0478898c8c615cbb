title: Attacking
part: First course
teaches: [feed.attack, feed.shell, feed.default-one, age.only-then]
tasks:
  - say: >-
      The other way to feed is to take fish from a species: `attack north1 south1`. Your `attack` number says how many.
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
          - 1 fish, tentacled
          - 3 fish, tentacled
    goal: Take three fish.
    until: [north1 now has 5 fish]
    solution: [attack north1 south2]
    hints:
      - Which of south's species has three to take?
    mistakes:
      attack north1 south1: It has only one to take.
      forage north1: ""
  - say: "Prey can protect itself: its `shell` is taken off your attack."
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
          - 2 fish, apex predator, speed
        south:
          - 8 fish, inking
          - 4 fish, speed
    goal: Take three fish.
    until: [north1 now has 5 fish]
    solution: [attack north1 south2]
    hints:
      - Your attack is 5. Look for a shell of 2.
    mistakes:
      attack north1 south1: Attack 5 less shell 4 takes only one.
  - say: >-
      Your north1 needs a fish before it ages. The Reef is empty, and south1 has a shell. Any species but the attacker
      can be a target.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 0
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 0 fish, inking
          - 4 fish, filter feeder
        south:
          - 6 fish, speed
    goal: Find north1 a meal.
    until: [north1 now has 1 fish]
    solution: [attack north1 north2]
    hints:
      - Which species has no shell?
      - You may attack your own.
    mistakes:
      attack north1 south1: ""
      forage north1: ""
